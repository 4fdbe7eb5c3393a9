"""Hard inputs for the nodes that a remedy replaced, each with what those nodes make of it."""

import itertools
import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import onnx_ir as ir

from trtdoctor.core.shapes import Shape, Tensors
from trtdoctor.graph.values import small_constant
from trtdoctor.numerics.samples import Style, accepted_sample, invent, resized
from trtdoctor.numerics.uses import (
    index_limit,
    is_mask,
    is_ranked,
    is_selection,
    is_undefined,
    only_bounds_slices,
    takes_any_value,
)
from trtdoctor.runtime.cpu import CannotRun, CpuModel

Trial = tuple[Tensors, Tensors]  # inputs, and outputs
Shapes = dict[str, Shape]
Axes = list[tuple[str, int]]  # axes of the inputs that always have one size

_SIZES = (1, 5, 2, 37, 3, 8, 11, 67, 6, 13)  # 1, odd and even; above 32 and 64, but no multiples
_MANY_INDICES = 4357  # a rewrite that works in blocks must carry values from one to the next
_AROUND_ZERO = (-2, 3)
_FIRST_SIZES = (7, 37, 1)
_FEW_SHAPES, _MOST_SHAPES, _MOST_MOVES = 3, 10, 40
_SMALL_TRIAL = 2**18  # input elements. Shapes grow no further, and larger inputs get fewer trials
_THRESHOLDING = {"Clip", "Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Max", "Min"}


def thresholds(*models: ir.Model) -> tuple[float, ...]:
    """The numbers that the models compare with."""
    numbers: set[float] = set()
    nodes = [node for model in models for node in model.graph.all_nodes()]
    for node in (node for node in nodes if node.op_type in _THRESHOLDING):
        constants = (c for c in map(small_constant, node.inputs) if c is not None and c.size == 1)
        numbers |= {0.0, *(float(c.item()) for c in constants if abs(float(c.item())) < 1e5)}
    if any(node.op_type in ("IsInf", "IsNaN") for node in models[0].graph.all_nodes()):
        return (*sorted(numbers), math.inf, -math.inf, math.nan)
    return tuple(sorted(numbers))


def breaks_a_tie(feeds: Tensors, observed: Sequence[Tensors]) -> bool:
    """Whether two inputs differ in a size that the model always makes equal.

    Runtimes let some such shapes pass, though the operator does not define what they give.
    """
    axes = [(name, index) for name, array in feeds.items() for index in range(array.ndim)]
    alike = [each for each in observed if all(each[n].ndim == a.ndim for n, a in feeds.items())]
    return bool(alike) and any(
        feeds[a].shape[i] != feeds[b].shape[j]
        and all(each[a].shape[i] == each[b].shape[j] for each in alike)
        for (a, i), (b, j) in itertools.combinations(axes, 2)
        if a != b and i == j
    )


class Trials:
    def __init__(
        self,
        model: ir.Model,
        runner: CpuModel,
        twins: Sequence[ir.Value] = (),
        marks: tuple[float, ...] = (),
        brief: bool = False,
    ) -> None:
        """`twins`: the same inputs in the other model, whose inference may know more sizes."""
        self._brief = brief
        self._model, self._runner, self._marks = model, runner, marks
        self._inputs = {value.name or "": value for value in model.graph.inputs}
        self._fixed, self._free = _axes(list(self._inputs.values()), twins)
        self._filled = [v.name or "" for v in model.graph.outputs if not is_selection(v)]
        self._twins = {value.name or "": value for value in twins}
        types = [value.dtype for value in model.graph.inputs if value.dtype and not is_mask(value)]
        self._number_types = types
        self._is_narrow = any(dtype.is_floating_point() and dtype.bitwidth < 32 for dtype in types)
        self._seeds = itertools.count(1)
        self.refusal: str | None = None

    def drawn(self, real: Sequence[Tensors]) -> Iterator[Trial]:
        """From what inference knows. `real` gives the values that cannot be drawn."""
        if any(value.shape is None for value in self._inputs.values()):
            return
        for size in _FIRST_SIZES if self._free else (1,):
            start = {
                name: tuple(self._fixed.get((name, i), size) for i in range(len(value.shape or ())))
                for name, value in self._inputs.items()
            }
            if size == _FIRST_SIZES[1] and _elements(start) > 16 * _SMALL_TRIAL:
                continue
            if trials := list(self._around(start, real, drawn=True)):
                yield from trials
                return

    def as_given(self, real: Sequence[Tensors]) -> Iterator[Trial]:
        for feeds in real:
            with suppress(CannotRun):
                yield feeds, self._runner.run(feeds)

    def observed(self, real: Sequence[Tensors], drawn: bool) -> Iterator[Trial]:
        """From the values that the inputs had in the whole model."""
        yield from self.as_given(real)
        if real:
            shapes = {name: array.shape for name, array in real[0].items()}
            yield from self._around(shapes, real, drawn)

    def _around(self, start: Shapes, real: Sequence[Tensors], drawn: bool) -> Iterator[Trial]:
        kept = [n for n, value in self._inputs.items() if not (drawn and takes_any_value(value))]

        def tried(shapes: Shapes, style: Style) -> list[Trial]:
            seed = next(self._seeds)
            sample = real[seed % len(real)] if real else {}
            given = {
                name: resized(sample[name], shapes[name])
                for name in kept
                if name in sample and sample[name].size and sample[name].ndim == len(shapes[name])
            }
            style = replace(style, seed=seed, scale=style.scale if len(given) == len(kept) else 1)
            for name, twin in self._twins.items():  # a fused operator hides that it indexes
                if drawn and name in kept and takes_any_value(twin) and _indexes(twin, shapes):
                    given[name] = invent(twin, shapes, style)
            for name in kept if drawn and seed % 2 == 0 else ():
                if only_bounds_slices(self._inputs[name]):
                    given[name] = invent(self._inputs[name], shapes, style, _AROUND_ZERO)
            try:
                trial = accepted_sample(self._model, self._runner, shapes, given, style)
                return [] if is_undefined(self._model, trial[0]) else [trial]
            except CannotRun as error:
                self.refusal = self.refusal or str(error)
                return []

        def at(shapes: Shapes) -> list[Trial]:
            """Runtimes let an input that is too small for a window pass, and give nothing."""
            return [t for t in tried(shapes, Style(0)) if all(t[1][n].size for n in self._filled)]

        if not (first := at(start)):
            return
        yield from first
        found, shapes = [start], start
        for axes, size in itertools.islice(self._moves(start), _MOST_MOVES):
            moved = _with_size(shapes, axes, size)
            if moved in found or _elements(moved) > max(_SMALL_TRIAL, _elements(shapes)):
                continue
            trials = at(moved)
            yield from trials
            if trials:
                found.append(shapes := moved)
            if len(found) == (_FEW_SHAPES if self._brief else _MOST_SHAPES):
                break
        roomy = [each for each in found if 16 <= _elements(each) <= _SMALL_TRIAL]
        styles = self._styles() if drawn else []
        styles *= 2 if roomy and not self._brief else 1
        for style, each in zip(styles, itertools.cycle(roomy or found[-1:])):
            yield from tried(each, style)
        if drawn and any(node.op_type.startswith("Scatter") for node in self._model.graph):
            piled = (tried(each, Style(0, crowded=True)) for each in self._lengthened(start))
            yield from next(filter(None, piled), ())

    def _groups(self, start: Shapes) -> list[Axes]:
        """Each dynamic size alone; then with those that may be tied to it, since they are equal."""
        ranks = {name: len(shape) for name, shape in start.items()}
        known = {axis for axes in self._free for axis in axes} | self._fixed.keys()
        free = self._free + [
            [(n, i)] for n in ranks for i in range(ranks[n]) if (n, i) not in known
        ]
        groups = list(free)
        for by_place in (True, False):
            alike: dict[Hashable, Axes] = {}
            for axes in free:
                name, index = axes[0]
                alike.setdefault((start[name][index], by_place and index), []).extend(axes)
            groups += [axes for axes in alike.values() if axes not in groups]
        return groups

    def _lengthened(self, start: Shapes) -> Iterator[Shapes]:
        """With many indices. Sums of so many 16-bit floats would differ by their order alone."""
        if self._is_narrow:
            return
        indices = [name for name, value in self._inputs.items() if _indexes(value, start)]
        for axes in self._groups(start):
            shapes = _with_size(start, axes, _MANY_INDICES)
            if any(name in indices for name, _ in axes) and _elements(shapes) <= 16 * _SMALL_TRIAL:
                yield shapes

    def _moves(self, start: Shapes) -> Iterator[tuple[Axes, int]]:
        groups = self._groups(start)
        for axes in groups:  # a model that halves its input seven times takes none of `_SIZES`
            name, index = axes[0]
            if start[name][index] > max(_SIZES):
                yield axes, start[name][index] - 3
        random = np.random.default_rng(0)
        for turn in range(len(_SIZES) if groups else 0):
            for place in random.permutation(len(groups)):
                yield groups[place], _SIZES[(turn + 3 * place) % len(_SIZES)]

    def _styles(self) -> list[Style]:
        values = self._inputs.values()
        numbers, narrow = self._number_types, self._is_narrow
        styles = [Style(0, scale=4 if narrow else 30), Style(0, scale=0.1 if narrow else 0.01)]
        styles += [Style(0, positive=True, crowded=True)]
        styles += [Style(0, marks=self._marks)] * bool(self._marks)
        styles += [Style(0, tied=True)] * any(map(is_ranked, values))
        styles = styles if numbers else []
        if any(dtype.is_integer() for dtype in numbers):
            styles += [Style(0, from_the_end=True)] * 2
        if any(map(is_mask, values)):
            styles += [Style(0, share=share) for share in (0, 1, 0.2, 0.6)]
            styles += [Style(0, share=0, stray=True)]
        return styles


def _indexes(value: ir.Value, shapes: Shapes) -> bool:
    return bool(value.dtype and value.dtype.is_integer()) and index_limit(value, shapes) is not None


def _axes(*sides: Sequence[ir.Value]) -> tuple[dict[tuple[str, int], int], list[Axes]]:
    """The axes of a fixed size, and the others, with those that inference shows to be equal."""
    fixed: dict[tuple[str, int], int] = {}
    named: dict[Hashable, Axes] = {}
    ranks = {value.name: len(value.shape or ()) for value in sides[0]}
    for side, values in enumerate(sides):
        for value in (v for v in values if len(v.shape or ()) == ranks.get(v.name)):
            for index, dim in enumerate(value.shape or ()):
                axis = value.name or "", index
                if isinstance(dim, int):
                    fixed.setdefault(axis, dim)
                else:
                    named.setdefault((side, dim.value or axis), []).append(axis)
    groups: list[Axes] = []
    for axes in named.values():
        touching = [group for group in groups if set(group) & set(axes)]
        groups = [group for group in groups if group not in touching]
        groups.append(sorted({*axes, *itertools.chain(*touching)}))
    for group in groups:
        if sizes := [fixed[axis] for axis in group if axis in fixed]:
            fixed |= dict.fromkeys(group, sizes[0])
    return fixed, [group for group in groups if group[0] not in fixed]


def _with_size(shapes: Shapes, axes: Axes, size: int) -> Shapes:
    return {
        name: tuple(size if (name, index) in axes else old for index, old in enumerate(shape))
        for name, shape in shapes.items()
    }


def _elements(shapes: Shapes) -> int:
    return sum(map(math.prod, shapes.values()))
