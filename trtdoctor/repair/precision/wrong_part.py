"""Cut a model down to the smallest part whose engine still gives wrong values.

Marking every tensor as an output would change the fusion and hide the fault. So each trial exposes
only the tensors at one cut, and TensorRT fuses all that comes before it as usual.
"""

import bisect
import itertools
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnx
import onnx_ir as ir

from trtdoctor.core.events import Observation
from trtdoctor.core.shapes import Tensors
from trtdoctor.graph import model_file
from trtdoctor.graph.cutting import Cutter
from trtdoctor.graph.lineage import ancestry, dependencies, moved_by
from trtdoctor.graph.outline import name_of
from trtdoctor.graph.rewriting import prepare
from trtdoctor.numerics.compare import compare, tolerance_for
from trtdoctor.numerics.precision.rounding import Rounder
from trtdoctor.numerics.precision.simulator import Simulator
from trtdoctor.numerics.precision.widening import widen
from trtdoctor.repair.job import Attempt, Job

MAX_BUILDS = 24
_MOST_NAMED = 8  # operators


@dataclass(frozen=True)
class WrongPart:
    nodes: list[ir.Node]  # in the order of the graph
    model: Path  # beside it are inputs.npz, expected.npz and engine.npz
    difference: str

    @property
    def inner_tensor(self) -> str:
        """One between the last node and the rest of the part, if there is more."""
        inner = (v.name for v in self.nodes[-1].inputs if v and v.producer() in self.nodes)
        return next(inner, None) or ""

    def observation(self, cure: str) -> Observation:
        last = ", ".join(node.op_type for node in self.nodes[-_MOST_NAMED:])
        fields = {
            "operators": f"it ends in {last}" if len(self.nodes) > _MOST_NAMED else last,
            "difference": self.difference,
            "files": str(self.model.parent),
            "cure": cure,
            "inner": self.inner_tensor,
        }
        return Observation("engine_error", fields, tuple(map(name_of, reversed(self.nodes))))


def smallest_wrong_part(job: Job, attempt: Attempt, sample: Tensors) -> WrongPart | None:
    """None if the fault does not come back."""
    trials = _Trials(job, attempt, sample)
    nodes = trials.nodes
    end = bisect.bisect_left(range(1, len(nodes) + 1), True, key=lambda n: trials.fail(nodes[:n]))
    if end == len(nodes):
        return None
    near = ancestry([nodes[end]], set(nodes))
    sizes = (2**power for power in range((len(near) - 1).bit_length() + 1))
    near = next((near[:size] for size in sizes if trials.fail(near[:size])), [])
    for node in near[:0:-1]:  # the farthest first
        if trials.fail(fewer := [other for other in near if other is not node]):
            near = fewer
    assert trials.smallest
    kept = Path(shutil.move(trials.smallest.model.parent, job.request.out / "wrong-part"))
    return replace(trials.smallest, model=kept / trials.smallest.model.name)


def _without_copies(outputs: list[ir.Value], values: Tensors) -> list[ir.Value]:
    """Of two outputs with the same data, TensorRT-RTX can leave one unwritten.

    A cut would make that fault itself, and it would hide the one that is looked for.
    """
    last = {values[value.name or ""].tobytes(): value for value in outputs}
    return [value for value in outputs if value.is_graph_output() or value in last.values()]


class _Trials:
    def __init__(self, job: Job, attempt: Attempt, sample: Tensors) -> None:
        self.job, self.attempt, self.sample = job, attempt, sample
        self.model = model_file.load(attempt.conversion.model)
        prepare(self.model)
        self.moved = moved_by(self.model.graph.inputs, self.model.graph)
        self.nodes = [node for node in self.model.graph if not self.moved.isdisjoint(node.outputs)]
        self.wide = widen(model_file.load(attempt.conversion.model))
        self.simulator = Simulator(self.wide.model, [sample], job.cpu, job.scratch)
        self.smallest: WrongPart | None = None
        self._numbers = itertools.count()

    def fail(self, nodes: list[ir.Node]) -> bool:
        """Whether the engine of these nodes is wrong, when it is fed the right values."""
        number, inside = next(self._numbers), set(nodes)
        read = dict.fromkeys(value for node in nodes for value in dependencies(node))
        fed = [v for v in read if v in self.moved and v.producer() not in (None, *inside)]
        outputs = [
            value
            for node in nodes
            for value in node.outputs
            if value.is_graph_output() or not inside.issuperset(value.consumers())
        ]
        if number >= MAX_BUILDS or not outputs or any(v.dtype is None for v in (*fed, *outputs)):
            return False
        right = self._values([*fed, *outputs])
        part = Cutter(self.model).cut(_without_copies(outputs, right), fed)
        for value in part.graph.inputs:
            if value.name in right:
                value.shape = ir.Shape(right[value.name].shape)
        inputs = {name: (self.sample | right)[name] for name in model_file.inputs_of(part)}
        expected = {name: right[name] for name in model_file.outputs_of(part)}
        folder = self.job.scratch / f"part-{number}"
        (folder / "kept").mkdir(parents=True)
        path = folder / "kept" / "model.onnx"
        model_file.save(part, path)
        actual = self._run(path, inputs, folder)
        difference = actual and self._difference(part, actual, expected)
        if not (actual and difference):
            shutil.rmtree(folder)
            return False
        for stem, arrays in {"inputs": inputs, "expected": expected, "engine": actual}.items():
            np.savez(path.with_name(stem), **arrays)  # type: ignore[arg-type]
        self.smallest = WrongPart([n for n in self.nodes if n in inside], path, difference)
        return True

    def _values(self, values: list[ir.Value]) -> Tensors:
        """As a sound engine would compute them."""
        proto, types = self.simulator.copy(), {v.name or "": v.dtype for v in values if v.dtype}
        Rounder(self.wide.plan).rewrite(proto.graph, {})
        del proto.graph.output[:]
        proto.graph.output.extend(onnx.ValueInfoProto(name=name) for name in types)
        (found,) = self.simulator.execute(proto)
        return {name: found[name].astype(dtype.numpy()) for name, dtype in types.items()}

    def _run(self, model: Path, inputs: Tensors, folder: Path) -> Tensors | None:
        whole, backend = self.attempt.conversion, self.job.backend
        profile = {name: span for name, span in whole.profile.items() if name in inputs}
        conversion = replace(whole, model=model, profile=profile)
        build = backend.build(conversion, folder, folder / "build.log")
        ran = build.engine and backend.run(conversion, build, [inputs], folder / "run.log")
        return ran.outputs[0] if ran else None

    def _difference(self, part: ir.Model, actual: Tensors, expected: Tensors) -> str | None:
        quantized = any(node.op_type == "QuantizeLinear" for node in part.graph)
        kinds = [*self.attempt.conversion.precisions, *["int8"] * quantized]
        tolerance = tolerance_for(part, "gpu", kinds)
        for name in expected.keys() & actual.keys():
            found = compare(name, actual[name], expected[name], tolerance, "gpu", "")
            if not found.matches:
                return found.note or f"an error of {found.max_error:.3g}"
        return None
