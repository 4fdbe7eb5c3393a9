"""Prove each rewrite where it is made: run the old nodes and the new ones alone, on hard inputs.

No earlier layer can then starve a rewrite of such inputs, and no later one can hide its error.
"""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import onnx_ir as ir

from trtdoctor.core.errors import Declined
from trtdoctor.core.results import RewriteProof
from trtdoctor.core.shapes import Tensors, format_shape
from trtdoctor.graph import model_file
from trtdoctor.graph.inference import forget_shapes
from trtdoctor.graph.rewriting import listed, prepare
from trtdoctor.numerics.agreement import Agreement
from trtdoctor.numerics.compare import blankness
from trtdoctor.numerics.corrections import correct
from trtdoctor.numerics.regions import Region, regions
from trtdoctor.numerics.trials import Trial, Trials, breaks_a_tie, thresholds
from trtdoctor.repair.job import Attempt, Job
from trtdoctor.runtime.cpu import EVALUATOR, ONNX_RUNTIME, CannotRun, Cpu, CpuModel

_ENOUGH_TRIALS = 3
_MOST_NOTES = 3
_MOST_OBSERVED = 2  # samples of the whole model
_MOST_EVALUATED = 2**14  # input elements; the reference evaluator loops in Python


def prove_rewrites(job: Job, attempt: Attempt, samples: Sequence[Tensors]) -> list[RewriteProof]:
    """`samples`: inputs of the original. A changed interface is left to the whole model."""
    proofs: list[RewriteProof] = []
    before, samples, edits = job.original, samples[:_MOST_OBSERVED], []
    for applied in attempt.applied:
        edits += [applied] if applied.edit else []
        if applied.model is None:
            continue
        after, fidelities = model_file.load(applied.model), {edit.fidelity for edit in edits}
        remedy = ", ".join(dict.fromkeys(edit.remedy for edit in edits))
        earlier = replace(attempt, applied=attempt.applied[: attempt.applied.index(edits[0])])
        if "interface" not in fidelities:
            job.request.progress(f"proving the rewrites of {remedy}")
            real = [earlier.adapted(sample) for sample in samples]
            with tempfile.TemporaryDirectory(dir=job.scratch) as folder:
                prover = _Prover(job.cpu, Path(folder), remedy, "approximate" in fidelities, real)
                proofs += prover.prove_all(before.clone(), after.clone())
        before, edits = after, []
    return proofs


def in_words(proof: RewriteProof) -> str:
    subject = f"the rewrite of {listed(proof.nodes)} by {proof.remedy}"
    state = {
        "wrong": "differs from the original",
        "unproved": "is not proved",
        "in-model": "was compared only as a part of the whole model",
        "proved": "was proved alone",
    }
    return f"{subject} {state[proof.status]}: {proof.note}"


def summary(proofs: Sequence[RewriteProof]) -> Iterator[str]:
    """Notes for the report."""
    passed = (proof for proof in proofs if proof.status in ("proved", "in-model"))
    yield from [in_words(proof) for proof in passed if proof.note][:_MOST_NOTES]


@dataclass
class _Prover:
    cpu: Cpu
    folder: Path
    remedy: str
    approximate: bool
    samples: Sequence[Tensors]
    saved: int = 0

    def prove_all(self, before: ir.Model, after: ir.Model) -> Iterator[RewriteProof]:
        for model in (before, after):
            model.graph.sort()
            with suppress(Declined):
                prepare(model)
        for region in regions(before, after):
            proof = self._prove(region)
            yield proof
            if proof.status == "wrong":
                return

    def _prove(self, region: Region) -> RewriteProof:
        result = partial(RewriteProof, self.remedy, region.names)
        reference = None
        try:
            old, new = region.cut()
            reference, trials = self._trials(region, old, new)
            runner = self._load(new, strict=reference.runtime == ONNX_RUNTIME)
        # onnx-ir raises the last two for a graph that it cannot copy or save.
        except (CannotRun, RuntimeError, ValueError) as error:
            why = re.sub(r"^.*Load model from .*?\.onnx failed:", "", str(error))
            if (
                reference
                and reference.runtime == ONNX_RUNTIME
                and "NOT_IMPLEMENTED" not in str(error)
            ):
                return result("wrong", 0, f"the new nodes are invalid ({why})")
            # The whole model's samples may never reach a branch or a loop's body.
            why = f"it cannot run alone ({why})"
            return result("unproved" if region.is_nested else "in-model", 0, why)
        agreement, note = Agreement(old, new, self.approximate), None
        reachable = cache(lambda: self._observed(region, at_other_shapes=True))
        for trial, fault in agreement.faults(reference, runner, tuple(trials)):
            feeds = trial[0]
            is_unreachable = len(feeds) > 1 and breaks_a_tie(feeds, reachable())
            if is_unreachable or self._gives_nonsense(region, feeds):
                trials = [each for each in trials if each is not trial]
            elif _follows_the_specification(agreement, reference, runner, feeds):
                note = (
                    f"{ONNX_RUNTIME} and {EVALUATOR} disagree on these nodes, "
                    "and the rewrite follows the evaluator"
                )
            else:
                shapes = ", ".join(f"{name}={format_shape(a.shape)}" for name, a in feeds.items())
                return result("wrong", len(trials), f"{fault}{shapes and ', for '}{shapes}")
        if not _is_exercised(region, trials):
            why = "no sample exercised it, since the old nodes gave only empty or constant values"
            return result("unproved", len(trials), why)
        return result("proved", len(trials), note)

    def _trials(self, region: Region, old: ir.Model, new: ir.Model) -> tuple[CpuModel, list[Trial]]:
        """Running the model up to the region is costly, so that is done only if drawing fails."""
        marks = thresholds(old, new)
        # An approximation may hold only for values like the model's own. A quantized one must
        # hold for all that its integers can be.
        narrow = self.approximate and not any(map(_is_quantized, old.graph))

        def run_on(runner: CpuModel) -> tuple[CpuModel, list[Trial]]:
            source = Trials(old, runner, new.graph.inputs, marks, brief=region.is_familiar)
            trials = [] if narrow else list(source.drawn(self.samples))
            are_few = region.inputs and len(trials) < _ENOUGH_TRIALS
            # A fused operator ties its sizes in ways that drawing does not find, such as a cache.
            is_tied = source.refusal and not region.is_familiar and any(n.domain for n in old.graph)
            if are_few or is_tied or not _is_exercised(region, trials):
                real = self._observed(region)
                trials += source.observed(real, drawn=not narrow)
                if narrow and not trials:
                    trials += source.drawn(self.samples)
            if not trials:
                raise CannotRun(source.refusal or "the shapes of their inputs are unknown")
            return runner, trials

        return self._load(old).first_that_runs(run_on)

    def _gives_nonsense(self, region: Region, feeds: Tensors) -> bool:
        """Whether the nodes before the replaced ones make NaN of it, as in 0 / (width - 1)."""
        if not region.operands:
            return False
        model = region.old.cut(region.old.pick(region.operands), region.old.pick(region.inputs))
        try:
            operands = self._load(model).run({n: feeds[n] for n in model_file.inputs_of(model)})
        except CannotRun:
            return False
        return any(not (array < np.inf).all() for array in operands.values())

    def _observed(self, region: Region, at_other_shapes: bool = False) -> list[Tensors]:
        """The region's inputs as the model computes them, with the branches around it forced."""
        if not region.inputs:
            return [{}]
        feeder = region.old.cut(region.old.pick(region.inputs), ())
        names = model_file.inputs_of(feeder)
        real = [{name: sample[name] for name in names} for sample in self.samples]
        try:
            source = Trials(feeder, self._load(feeder))
        except CannotRun:
            return []
        trials = source.observed(real, drawn=False) if at_other_shapes else source.as_given(real)
        return [outputs for _, outputs in trials]

    def _load(self, model: ir.Model, strict: bool = False) -> CpuModel:
        self.saved += 1
        path, model = self.folder / f"{self.saved}.onnx", model.clone()
        correct(model)
        forget_shapes(model)
        model_file.save(model, path)
        return self.cpu.load(path, strict=strict)


def _is_quantized(node: ir.Node) -> bool:
    return any(value.dtype in (ir.DataType.INT8, ir.DataType.UINT8) for value in node.outputs) or (
        node.op_type.startswith(("QLinear", "QGemm"))
    )


def _is_exercised(region: Region, trials: Sequence[Trial]) -> bool:
    """Something was selected, and something moved, unless it depends on shapes alone."""
    selecting = [outputs for _, outputs in trials if all(a.size for a in outputs.values())]
    moving = [v.name or "" for v in region.old.pick(region.outputs) if v in region.old.moved]
    if not moving:
        return bool(trials)
    values = [[outputs[name] for outputs in selecting] for name in moving if selecting]
    return any(not blankness(each[:1]) or not blankness(each) for each in values)


def _follows_the_specification(
    agreement: Agreement, reference: CpuModel, runner: CpuModel, feeds: Tensors
) -> bool:
    if reference.runtime == EVALUATOR or sum(a.size for a in feeds.values()) > _MOST_EVALUATED:
        return False
    evaluator = replace(reference, runtime=EVALUATOR)
    try:
        outputs = evaluator.run(feeds)
        if any(a.dtype.kind == "f" and not np.isfinite(a).all() for a in outputs.values()):
            return False  # NaN agrees with anything
        return not any(agreement.faults(evaluator, runner, [(feeds, outputs)]))
    except CannotRun:
        return False
