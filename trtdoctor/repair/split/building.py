"""Build each engine and try it. Real builds have the last word on what an engine can hold."""

import bisect
import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import onnx_ir as ir

from trtdoctor.core.errors import Declined
from trtdoctor.core.findings import Finding
from trtdoctor.core.results import Comparison
from trtdoctor.core.shapes import Tensors
from trtdoctor.graph import model_file
from trtdoctor.graph.lineage import nested
from trtdoctor.graph.rewriting import counted
from trtdoctor.numerics.compare import Tolerance, compare
from trtdoctor.repair import control
from trtdoctor.repair.faults import faults_of
from trtdoctor.repair.job import Job
from trtdoctor.repair.reference import Case
from trtdoctor.repair.sensitivity import blame_on_rounding
from trtdoctor.repair.split.placement import Part, Placement
from trtdoctor.repair.split.stages import Cutter
from trtdoctor.repair.split.tracing import Tracer
from trtdoctor.runtime.backends.base import Build
from trtdoctor.runtime.conversion import Conversion

MAX_BUILDS = 60


@dataclass(frozen=True)
class Piece:
    """A part as a file and, if it is for TensorRT, what came of building and running it."""

    part: Part
    conversion: Conversion
    build: Build | None = None
    failure: str | None = None
    blamed: frozenset[ir.Node] = frozenset()
    comparisons: tuple[Comparison, ...] = ()  # with ONNX Runtime, on the same operands
    doubt: str | None = None  # it differs from that, but no more than rounding explains


def blamed_by(faults: Sequence[Finding], build: Build, nodes: Sequence[ir.Node]) -> set[ir.Node]:
    """The nodes that the parser refused. A builder's message names a whole group, so none."""
    names = {refusal.node for refusal in build.refusals} - {""}
    if build.refusals and not names:  # as for a scatter, which the parser fails on without naming
        names = {name for fault in faults for name in fault.nodes}
    return {node for node in nodes if any(inner.name in names for inner in nested(node))}


class Builder:
    def __init__(
        self, job: Job, whole: Conversion, cutter: Cutter, tracer: Tracer, tolerance: Tolerance
    ) -> None:
        self.job, self.whole, self.cutter, self.tracer = job, whole, cutter, tracer
        self.tolerance = tolerance  # for an engine
        self.no_gpu = job.backend.no_gpu
        self.notes: list[str] = []
        self.spared: set[ir.Node] = set()  # on the CPU as a precaution, not for a fault of theirs
        self._numbers = itertools.count()
        self._built = 0
        self._pieces: dict[tuple[Part, bool], Piece] = {}
        self._runs: dict[Path, Piece] = {}
        self._strikes = Counter[str]()

    def build(self, refused: set[ir.Node], cases: Sequence[Case]) -> tuple[Placement, list[Piece]]:
        """Move to the CPU whatever keeps an engine from working, until all of them work."""
        shapes = self.tracer.largest_shapes()
        while True:
            placement = Placement(self.cutter.roles, refused, shapes, self.tracer.can_cross)
            if not placement.heavy:
                raise Declined("no engine can take any of the model's heavy work")
            pieces: list[Piece] = []
            tensors = {} if self.no_gpu else self._operands(placement, cases)
            for number, part in enumerate(placement.parts, 1):
                if part.is_engine:
                    self.job.request.progress(f"building stage {number} of {len(placement.parts)}")
                piece = self._tried(self._piece(placement, part, roomy=True), tensors)
                if piece.failure and not piece.blamed:
                    piece = self._tried(self._piece(placement, part, roomy=False), tensors)
                if piece.failure:
                    refused = refused | self._culprits(placement, piece, tensors)
                    break
                pieces.append(piece)
            else:
                return placement, pieces

    def _operands(self, placement: Placement, cases: Sequence[Case]) -> dict[str, Tensors]:
        """What the engines take on each case, as the whole model computes it on the CPU."""
        values = [value for part in placement.parts if part.is_engine for value in part.inputs]
        names = tuple(dict.fromkeys(v.name or "" for v in values if not v.is_graph_input()))
        runner = self.job.cpu.load(self.tracer.path, names) if names else None
        return {c.label: c.inputs | (runner.run(c.inputs) if runner else {}) for c in cases}

    def _culprits(
        self, placement: Placement, piece: Piece, tensors: dict[str, Tensors]
    ) -> set[ir.Node]:
        self.job.request.progress(f"failed: {piece.failure}")
        nodes = list(piece.part.nodes)
        if not self.cutter.reaching(piece.part):
            self.notes.append(
                f"no sample gives the stage with {counted(placement.heavy & set(nodes))} anything "
                "to work on, so it stays in ONNX Runtime; give --inputs on which something is found"
            )
            return set(nodes)
        if not piece.blamed and (spare := placement.spare(piece.part)):
            self.spared |= spare
            return spare
        if not (culprits := set(piece.blamed)):

            def fails(count: int) -> bool:
                start = self._piece(placement, placement.part(nodes[:count], is_engine=True), False)
                # Running costs far more than building, and cannot show why a build fails.
                return bool((self._tried(start, tensors) if piece.build else start).failure)

            self.job.request.progress("looking for the node at which that stage first fails")
            culprits = {nodes[bisect.bisect_left(range(1, len(nodes)), True, key=fails)]}
        # A parser stops at the first of many like nodes. One failure may be that node's own.
        kind_of = _kind if piece.blamed else _kind_in_context
        kinds = set(map(kind_of, culprits))
        self._strikes.update(kinds)
        repeated = {kind for kind in kinds if self._strikes[kind] > 1}
        return culprits | {node for node in placement.nodes if kind_of(node) in repeated}

    def _piece(self, placement: Placement, part: Part, roomy: bool) -> Piece:
        if part.is_engine and not self.cutter.reaching(part):
            return Piece(part, self.whole, failure="no sample reaches this stage")
        profile = self.cutter.ranges(part, roomy) if part.is_engine else {}
        for known in (self._pieces.get((part, True)), self._pieces.get((part, False))):
            if known and known.conversion.profile == profile:
                return known
        name = f"part-{next(self._numbers)}"
        folder = self.tracer.path.with_name(name)
        folder.mkdir()
        model = self.cutter.cut(part, placement.constants)
        model_file.save(model, folder / f"{name}.onnx")
        piece = Piece(part, replace(self.whole, model=folder / f"{name}.onnx", profile=profile))
        if part.is_engine:
            piece = self._engine(piece, model)
        self._pieces[part, roomy] = piece
        return piece

    def _engine(self, piece: Piece, model: ir.Model) -> Piece:
        self._built += 1
        if self._built > MAX_BUILDS:
            raise Declined(f"its engines still failed after {MAX_BUILDS} builds")
        path = piece.conversion.model
        log = self.job.log_path(_log_name(path))
        self.job.cpu.make_room()
        build = self.job.backend.build(piece.conversion, path.parent, log)
        if build.engine:
            return replace(piece, build=build)
        if build.ended.timed_out:
            raise Declined(f"the build of one stage {build.ended.accident}; raise --timeout")
        faults = faults_of(self.job.request.doctor, build, log, model)
        blamed = blamed_by(faults, build, piece.part.nodes)
        return replace(piece, failure=faults[0].title, blamed=frozenset(blamed))

    def _tried(self, piece: Piece, tensors: dict[str, Tensors]) -> Piece:
        if self.no_gpu or not piece.build:
            return piece
        if piece.conversion.model not in self._runs:
            self._runs[piece.conversion.model] = self._run(piece, tensors)
        return self._runs[piece.conversion.model]

    def _run(self, piece: Piece, tensors: dict[str, Tensors]) -> Piece:
        """Feed the engine directly, so that no later stage hides or magnifies its error."""
        assert piece.build
        path = piece.conversion.model
        feeds = {label: _feeds(piece.part, known) for label, known in tensors.items()}
        feeds = {label: each for label, each in feeds.items() if _fits(piece, each)}
        if not feeds:
            return piece
        self.job.request.progress("running that engine on the GPU")
        log = self.job.log_path(f"{_log_name(path)}-run")
        execution = self.job.backend.run(piece.conversion, piece.build, list(feeds.values()), log)
        if execution is None and not control.can_run(self.job):
            self.no_gpu = "no engine runs here"
            return piece
        if execution is None:
            return replace(piece, failure=f"the engine does not run; see {log}")
        runner = self.job.cpu.load(path)
        cases = [Case(label, each, runner.run(each)) for label, each in feeds.items()]
        comparisons = [
            compare(name, actual[name], expected, self.tolerance, "gpu", case.label)
            for case, actual in zip(cases, execution.outputs, strict=True)
            for name, expected in case.expected.items()
        ]
        if not (failed := [each for each in comparisons if not each.matches]):
            return replace(piece, comparisons=tuple(comparisons))
        # Cutting such a stage shorter would hide its rounding, and remove none of it.
        if self.tolerance.flipped_share and (
            excuse := blame_on_rounding(
                self.job, path, cases, execution.outputs, failed, self.tolerance
            )
        ):
            return replace(piece, doubt=excuse.words)
        return replace(piece, failure=f"the engine computes `{failed[0].output}` wrongly")


def _log_name(part: Path) -> str:
    return f"{part.parents[1].name}-{part.stem}"


def _feeds(part: Part, known: Tensors) -> Tensors:
    return {value.name or "": known[value.name or ""] for value in part.inputs}


def _fits(piece: Piece, feeds: Tensors) -> bool:
    are_shapes = piece.build.shape_inputs if piece.build else ()
    return all(
        span.covers(tuple(feeds[name].flat) if name in are_shapes else feeds[name].shape)
        for name, span in piece.conversion.profile.items()
    )


def _kind(node: ir.Node) -> str:
    """What a refusal can turn on: the operator, its settings, and the form of its operands."""
    plain = (a for a in node.attributes.values() if isinstance(a.value, int | float | str | tuple))
    operands = [value and (value.dtype, value.shape and len(value.shape)) for value in node.inputs]
    return str((node.op_type, [(a.name, a.value) for a in plain], operands))


def _kind_in_context(node: ir.Node) -> str:
    """A builder fails on nodes that it fuses, so an Add is at fault only after certain others."""
    return str((_kind(node), [producer.op_type for producer in node.predecessors()]))
