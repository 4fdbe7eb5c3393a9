"""Invent inputs that a model accepts: seeded, varied, and with indices in range."""

import itertools
import math
import zlib
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import numpy.typing as npt
import onnx_ir as ir

from trtdoctor.core.shapes import Profile, Shape, Tensors
from trtdoctor.graph.model_file import Port, input_values
from trtdoctor.numerics.uses import ARITHMETIC, final_uses, index_limit, is_mask, multiplies
from trtdoctor.runtime.cpu import CannotRun, CpuModel

Point = Literal["min", "opt", "max"]
POINTS: tuple[Point, ...] = ("opt", "min", "max")
LARGEST_SAMPLE = 2**24  # input elements

_LONGEST_DRAW = 65_521  # elements; more repeat these. A prime, so that no two rows are alike
# Half-open ranges for integers that may be sizes, tried in turn until the model accepts one.
SMALL_INTEGERS = ((0, 8), (1, 4), (0, 2), (1, 2), (0, 1))


@dataclass(frozen=True)
class Style:
    seed: int
    positive: bool = False  # floats in (0, 1), which suit Log, Sqrt, scales and probabilities
    crowded: bool = False  # indices that repeat, which a scatter's reduction needs to show
    scale: float = 1  # of floats, and of integers that are only computed with
    share: float | None = None  # of a mask that is set
    from_the_end: bool = False  # negative indices too
    stray: bool = False  # indices out of range, which only an empty mask makes harmless
    tied: bool = False  # floats that repeat, which show whether an order is stable
    marks: tuple[float, ...] = ()  # thresholds; numbers are drawn on and around them


def too_large(shapes: Iterable[Shape]) -> bool:
    """A CPU would take too long over inputs of these shapes."""
    return sum(map(math.prod, shapes)) > LARGEST_SAMPLE


def feeds_at(
    inputs: Mapping[str, Port],
    profile: Profile,
    point: Point,
    shape_inputs: Collection[str],
    sample: Tensors,
) -> tuple[dict[str, Shape], Tensors]:
    """Each input's shape at this point of the profile, and the values not ours to invent."""
    shapes, given = {}, {}
    for name, port in inputs.items():
        if name in profile and name in shape_inputs and port.dtype:
            values = np.array(getattr(profile[name], point), port.dtype.numpy())
            given[name] = values.reshape(()) if port.dims == () else values
            shapes[name] = given[name].shape
            continue
        if name in profile:
            shapes[name] = getattr(profile[name], point)
        elif name in sample:
            shapes[name] = sample[name].shape
        elif port.dims is None:
            raise CannotRun(f"input `{name}` declares no shape")
        else:
            shapes[name] = tuple(dim if isinstance(dim, int) else 1 for dim in port.dims)
        if name in sample and (sample[name].size or sample[name].shape == shapes[name]):
            given[name] = resized(sample[name], shapes[name])
    if any(name in sample and sample[name].shape != shape for name, shape in shapes.items()):
        # A length belongs to the size that it was given with, so a new one is invented.
        lengths = {n for n, a in given.items() if a.dtype.kind == "i" and _is_length(n, a.shape)}
        given = {n: a for n, a in given.items() if n not in lengths or n in shape_inputs}
    return shapes, given


def _is_length(name: str, shape: Shape) -> bool:
    return "len" in name.lower() and len(shape) <= 1


def accepted_sample(
    model: ir.Model,
    runner: CpuModel,
    shapes: Mapping[str, Shape],
    given: Tensors,
    style: Style,
    kept: Container[str] | None = None,
) -> tuple[Tensors, Tensors]:
    """Inputs that the model runs on, and its outputs. `given` inputs are taken as they are.

    Indices and lengths may not suit other shapes than their own. So if only some inputs must be
    `kept`, the other integers are invented as a last resort.
    """
    refusal, tries = None, candidates(model, shapes, given, style)
    if kept is not None:
        fewer = {n: a for n, a in given.items() if n in kept or a.dtype.kind != "i" or not a.ndim}
        if len(fewer) < len(given):
            tries = itertools.chain(tries, candidates(model, shapes, fewer, style))
    for feeds in tries:
        try:
            return feeds, runner.run(feeds)
        except CannotRun as error:
            refusal = refusal or error
    raise CannotRun(str(refusal))


def candidates(
    model: ir.Model, shapes: Mapping[str, Shape], given: Tensors, style: Style
) -> Iterator[Tensors]:
    last: Tensors | None = None
    for small in SMALL_INTEGERS:
        feeds = {}
        for value in input_values(model):
            name = value.name or ""
            feeds[name] = given[name] if name in given else invent(value, shapes, style, small)
        if last is None or any(last[name].tobytes() != feeds[name].tobytes() for name in feeds):
            yield feeds
        last = feeds


def invent(
    value: ir.Value,
    shapes: Mapping[str, Shape],
    style: Style,
    small: tuple[int, int] = SMALL_INTEGERS[0],
) -> npt.NDArray[Any]:
    name, dtype = value.name or "", value.dtype
    if not isinstance(value.type, ir.TensorType) or dtype in (None, ir.DataType.STRING):
        raise CannotRun(f"input `{name}` is not a tensor of numbers")
    assert dtype
    shape = shapes[name]
    random = np.random.default_rng([style.seed, zlib.crc32(name.encode())])
    data: Any
    if dtype == ir.DataType.BOOL and math.prod(shape) == 1 and style.share is None:
        data = np.full(shape, style.seed % 2)  # a switch is tried both ways
    elif "mask" in name.lower() and not dtype.is_floating_point() and style.share is None:
        data = random.random(shape) < 0.8
        if shape:
            data[..., :1] = True  # attention over nothing is undefined
    elif dtype == ir.DataType.BOOL:
        data = random.random(shape) < (0.5 if style.share is None else style.share)
    elif dtype.is_integer():
        data = _integers(value, shapes, style, small, random)
    else:
        data = _floats(shape, dtype, style, random)
    if style.share is not None and dtype != ir.DataType.BOOL and is_mask(value):
        data = data * (random.random(shape) < style.share)
    return np.asarray(data).astype(dtype.numpy(), copy=False)


def _floats(shape: Shape, dtype: ir.DataType, style: Style, random: np.random.Generator) -> Any:
    count = min(math.prod(shape), _LONGEST_DRAW)
    data = random.uniform(0.05, 0.95, count) if style.positive else random.normal(size=count)
    if style.tied:
        data = np.round(data * 2).clip(-2, 2) + 0.5
        data += np.spacing(data.astype(np.float32)) * (random.random(count) < 0.25)  # or nearly
    if style.marks:
        marks = random.choice(style.marks, count)
        around = np.nan_to_num(marks, posinf=0, neginf=0)
        data = np.where(random.random(count) < 0.25, marks, around + data * (1 + abs(around)))
        data = np.where(np.isfinite(data), data.clip(float(dtype.min), float(dtype.max)), data)
    return np.resize((data * style.scale).astype(dtype.numpy()), shape)


def _integers(
    value: ir.Value,
    shapes: Mapping[str, Shape],
    style: Style,
    small: tuple[int, int],
    random: np.random.Generator,
) -> Any:
    name, dtype = value.name or "", value.dtype
    assert dtype
    shape, uses = shapes[name], list(final_uses(value))
    if (limit := index_limit(value, shapes)) is not None:
        if style.stray:
            return np.full(shape, min(limit.max() + 100, int(dtype.max)))
        crowded = style.crowded and any(node.op_type.startswith("Scatter") for node, _ in uses)
        limit = np.minimum(limit, 2 if crowded else min(int(dtype.max), 2**62)).clip(1)
        if not style.from_the_end:
            return random.integers(0, limit, shape)
        first = -limit * dtype.is_signed()
        ends = np.where(random.random(shape) < 0.5, first, limit - 1)
        return np.where(random.random(shape) < 0.3, ends, random.integers(first, limit, shape))
    if small != SMALL_INTEGERS[0]:
        return random.integers(*small, shape)
    lengths = [other[1] for other in shapes.values() if len(other) > 1]
    if _is_length(name, shape) and lengths:
        return np.full(shape, min(lengths))
    if any(multiplies(*use) for use in uses):
        return random.choice([1, 1, 2, *[-1, -1] * dtype.is_signed()], shape)
    if dtype.bitwidth <= 8 and style.scale < 1:
        return random.integers(0, random.integers(2, 16), shape)
    if dtype.bitwidth <= 8:  # pixels, or quantized values
        return random.integers(int(dtype.min), int(dtype.max), shape, endpoint=True)
    if all(node.op_type in ARITHMETIC for node, _ in uses):
        if style.marks:
            marks = np.nan_to_num(random.choice(style.marks, shape), posinf=0, neginf=0)
            near = np.rint(marks) + random.integers(-1, 2, shape)
            return near.clip(int(dtype.min), int(dtype.max))
        signs = random.choice([-1, 1], shape) if dtype.is_signed() else 1
        return signs * random.integers(
            1, max(3, int(50 * style.scale)), shape
        )  # no zero to divide by
    return random.integers(*small, shape)


def resized(array: npt.NDArray[Any], shape: Shape) -> npt.NDArray[Any]:
    """The same values, cropped or repeated to another shape, so that they stay valid."""
    for axis, size in enumerate(shape):
        if size != array.shape[axis]:
            repeat = np.arange(size) // array.shape[axis]
            array = np.take(array, np.arange(size), axis, mode="wrap")
            if array.dtype.kind == "f":  # like copies would hide a rewrite that mixes them
                fading = np.linspace(1, 0.5, repeat.max(initial=0) + 1, dtype=array.dtype)[repeat]
                array = array * fading.reshape(-1, *[1] * (array.ndim - axis - 1))
    return array
