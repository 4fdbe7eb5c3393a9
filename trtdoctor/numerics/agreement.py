"""Whether a region's new nodes give what its old ones give, rounding aside.

A value beside a step (of a quantizer, a Floor or an ArgMax) can land on either side of it, and
nearly equal values cancel. Such an error goes when the inputs are nudged; a real fault stays.
"""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import onnx_ir as ir

from trtdoctor.core.shapes import Tensors, format_shape
from trtdoctor.graph.values import attribute
from trtdoctor.numerics.compare import NARROW_FLOATS, Array, outliers, tolerance_for
from trtdoctor.numerics.trials import Trial, thresholds
from trtdoctor.numerics.uses import INDEXING, PASSES_VALUES_ON
from trtdoctor.runtime.cpu import EVALUATOR, CannotRun, CpuModel

_NUDGES = 3
# The relative size of a nudge, and how much of an output's answer to it rounding may explain.
_FP32_NUDGE, _FP16_NUDGE = (2**-10, 2**-6), (2**-7, 0.5)
_TIPPED_SHARE = 0.002  # of quantized values, which integer inputs give no way to nudge
_FEW_ROUNDINGS = 256  # of an LSTM's state. Among so few, a nudge finds inputs where none flips
# These only move and order values, so rounding is no excuse for a rewrite of them.
_EXACT = {*PASSES_VALUES_ON, *INDEXING, "ArgMax", "ArgMin", "Compress", "Constant", "MaxPool"}
_EXACT |= {"NonZero", "Shape", "TopK", "Unique"}


class Agreement:
    def __init__(self, old: ir.Model, new: ir.Model, approximate: bool) -> None:
        self._types = {value.name or "": value.dtype for value in new.graph.inputs}
        self._outputs = [value.name or "" for value in new.graph.outputs]
        self._approximate = approximate
        kinds = ["approximate"] * approximate
        self._tolerance = max(
            (tolerance_for(model, "cpu", kinds) for model in (old, new)), key=lambda t: t.relative
        )
        nodes = list(old.graph.all_nodes())
        narrow = any(v and v.dtype in NARROW_FLOATS for n in nodes for v in (*n.inputs, *n.outputs))
        self._nudge, self._explained = _FP16_NUDGE if narrow else _FP32_NUDGE
        self._quantizes = any(n.op_type.startswith(("QLinear", "QGemm")) for n in nodes)
        self._rounded_state = sum(
            attribute(n, "hidden_size", 0) for n in nodes if n.op_type == "DynamicQuantizeLSTM"
        )
        self._rounds = any(n.op_type not in _EXACT or attribute(n, "reduction") for n in nodes)
        self._marks = thresholds(old)

    def faults(
        self, old: CpuModel, new: CpuModel, trials: Sequence[Trial]
    ) -> Iterator[tuple[Trial, str]]:
        """Each trial on which the new nodes are wrong, and how."""
        for trial in trials:
            try:
                fault = self._fault(old, new, trial)
            except CannotRun as error:
                fault = f"the new nodes fail on inputs that the old ones take ({error})"
            if fault:
                yield trial, fault

    def _fault(self, old: CpuModel, new: CpuModel, trial: Trial) -> str | None:
        feeds, expected = trial
        actual = self._run(new, feeds, old)
        for name in self._outputs:
            if actual[name].shape != expected[name].shape:
                shapes = format_shape(actual[name].shape), format_shape(expected[name].shape)
                return "the shape of `{}` is {}, not {}".format(name, *shapes)
        steps = max((math.prod(array.shape[:-1]) for array in feeds.values()), default=1)
        differing = partial(self._outliers, flips=steps * self._rounded_state > _FEW_ROUNDINGS)
        wrong = {name: differing(actual[name], expected[name]) for name in self._outputs}
        for seed in range(_NUDGES if self._rounds else 0):
            if not any(mask.any() for mask in wrong.values()):
                return None
            nudged = self._nudged(feeds, seed)
            try:
                moved = old.run(nudged)
            except CannotRun:
                break
            again = self._run(new, nudged, old)
            for name in self._outputs:
                if again[name].shape == moved[name].shape == expected[name].shape:
                    slack = self._explained * _movement(moved[name], expected[name])
                    wrong[name] = wrong[name] & differing(again[name], moved[name], slack)
        for name, mask in wrong.items():
            if mask.any():
                first, wanted = actual[name][mask][0], expected[name][mask][0]
                return (
                    f"{mask.sum()} of the {mask.size} values of `{name}` differ, "
                    f"such as {first!s} in place of {wanted!s}"
                )
        return None

    def _outliers(self, actual: Array, expected: Array, slack: Any = 0, *, flips: bool) -> Array:
        if flips:  # some rounding flips on most inputs, and all later steps feel it
            slack = slack + np.abs(expected).max(initial=0) / 255
        wrong = outliers(actual, expected, self._tolerance, slack)
        few = np.count_nonzero(wrong) <= _TIPPED_SHARE * wrong.size
        if self._quantizes and expected.dtype.kind in "iu" and (few or self._approximate):
            return outliers(actual, expected, self._tolerance, slack=1)
        return wrong

    def _run(self, new: CpuModel, feeds: Tensors, old: CpuModel) -> Tensors:
        """A remedy may hold the same values in a wider type."""
        own = {
            n: feeds[n].astype(t.numpy(), copy=False) if t else feeds[n]
            for n, t in self._types.items()
        }
        try:
            return new.run(own)
        except CannotRun as error:
            if old.runtime != EVALUATOR and "NOT_IMPLEMENTED" not in str(error):
                raise
            return new.first_that_runs(lambda runner: runner.run(own))

    def _nudged(self, feeds: Tensors, seed: int) -> Tensors:
        """A value that was put right on a threshold stays there."""
        random, nudged = np.random.default_rng(seed), dict(feeds)
        for name, array in feeds.items():
            if "float" in array.dtype.name:
                factors = 1 + self._nudge * (2 * random.random(array.shape, np.float32) - 1)
                moved = np.where(np.isin(array, self._marks), array, array * factors)
                nudged[name] = moved.astype(array.dtype)
        return nudged


def _movement(first: Array, second: Array) -> Any:
    if "float" not in first.dtype.name:
        return 0
    with np.errstate(all="ignore"):
        return np.nan_to_num(np.abs(first.astype(np.float64) - second), nan=0, posinf=0)
