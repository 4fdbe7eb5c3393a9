"""How far rounding alone moves a model's outputs.

Some models magnify it: a value that crosses a quantization step changes all that follows. Where
that explains an engine's errors, it is not at fault. It is proved only if few values differ.
"""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import onnx_ir as ir

from trtdoctor.core.results import Comparison
from trtdoctor.core.shapes import Tensors
from trtdoctor.graph import model_file
from trtdoctor.numerics.compare import Array, Tolerance, distance, format_distance, outliers
from trtdoctor.repair.job import Job
from trtdoctor.repair.reference import Case
from trtdoctor.runtime.cpu import CannotRun

JITTER = 2**-10  # the last digit of TF32 and FP16
MARGIN = 2  # one draw of the jitter is only an estimate
FEW_TIPPED, MANY_WRONG = 0.05, 0.25  # of an output's values
SETTINGS = 16  # elements; a smaller constant can be a scale or an exponent, and is left exact
_STEPS = re.compile("Quantize|QLinear|QGemm|QAttention|^(Round|Floor|Ceil|Sign|Arg|TopK)")


def how_rounding_grows(model: ir.Model) -> str | None:
    """How the last digit of one value can move an output by much more, if it can."""
    nodes = list(model.graph.all_nodes())
    pools = (node for node in nodes if node.op_type == "MaxPool")
    if any(len(node.outputs) > 1 and node.outputs[1].uses() for node in pools):
        return "another of two nearly equal values was the largest"
    if any(_STEPS.search(node.op_type) for node in nodes):
        return "a value fell on the other side of a rounding step"
    scatters = (node for node in nodes if node.op_type.startswith("Scatter"))
    if any(node.attributes.get_string("reduction") == "add" for node in scatters):
        return "a long sum was added up in another order"
    return None


@dataclass(frozen=True)
class Excuse:
    words: str
    tipped_share: float | None  # the most of an output's values that differ, if that is few


def blame_on_rounding(
    job: Job,
    model: Path,
    cases: Sequence[Case],
    results: Sequence[Tensors],
    failed: Sequence[Comparison],
    tolerance: Tolerance,
) -> Excuse | None:
    """Why the failed comparisons show no fault, if jittered weights give errors as large."""
    if any(comparison.max_error is None for comparison in failed):  # a shape, or NaN
        return None
    job.request.progress("measuring how far rounding moves the outputs")
    try:
        jittered = _run_jittered(job, model, cases)
    except (CannotRun, ValueError):
        return None
    largest, are_few = 0.0, True
    for name in dict.fromkeys(comparison.output for comparison in failed):
        error, noise = (_farthest(each, cases, name) for each in (results, jittered))
        if error > MARGIN * noise:
            return None
        shares, usual = (_shares_off(each, cases, name, tolerance) for each in (results, jittered))
        # One tipped choice can give an error of any size, but does not spoil every sample.
        if fmean(shares) > max(MANY_WRONG, 2 * MARGIN * fmean(usual)):
            return None
        largest = max(largest, *shares)
        are_few &= max(shares) <= min(FEW_TIPPED, MARGIN * max(usual))
    off, moves = (format_distance(each, cases[0].expected[name]) for each in (error, noise))
    words = (
        f"`{name}` is off by {off}, and rounding the weights and inputs alone moves it by {moves} "
        "on the CPU; check its accuracy on your own data"
    )
    return Excuse(words, largest if are_few else None)


def _run_jittered(job: Job, path: Path, cases: Sequence[Case]) -> list[Tensors]:
    model = model_file.load(path)
    _jitter(model)
    with tempfile.TemporaryDirectory(dir=job.scratch) as folder:
        model_file.save(model, copy := Path(folder, "jittered.onnx"))
        runner = job.cpu.load(copy)
        return [runner.run({n: _jittered(a) for n, a in c.inputs.items()}) for c in cases]


def _shares_off(
    results: Sequence[Tensors], cases: Sequence[Case], name: str, tolerance: Tolerance
) -> list[float]:
    pairs = zip(results, cases, strict=True)
    return [_share_off(result[name], case.expected[name], tolerance) for result, case in pairs]


def _share_off(actual: Array, expected: Array, tolerance: Tolerance) -> float:
    """Zeros do not count, or any fault in a sparse output would be a small share."""
    if actual.shape != expected.shape:
        return 0.0
    off = np.count_nonzero(outliers(actual, expected, tolerance))
    return int(off) / max(int(np.count_nonzero(expected)), 1)


def _farthest(results: Sequence[Tensors], cases: Sequence[Case], name: str) -> float:
    pairs = zip((r[name] for r in results), (case.expected[name] for case in cases), strict=True)
    return max((distance(a, b) for a, b in pairs if a.shape == b.shape), default=0.0)


def _jitter(model: ir.Model) -> None:
    for value in model.graph.initializers.values():
        if (weight := value.const_value) is not None and weight.dtype.is_floating_point():
            value.const_value = ir.tensor(_jittered(weight.numpy()), name=value.name)


def _jittered(array: Array) -> Array:
    if "float" not in array.dtype.name or array.size <= SETTINGS:
        return array
    noise = np.random.default_rng(array.size).random(array.shape, np.float32)
    return np.asarray(array * (1 + JITTER * (2 * noise - 1)), array.dtype)
