"""A build is not a proof: compare the repaired model, then its engine, with the reference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from trtdoctor.core.findings import Finding
from trtdoctor.core.results import Comparison, RewriteProof
from trtdoctor.core.shapes import Tensors
from trtdoctor.graph import model_file
from trtdoctor.graph.rewriting import listed
from trtdoctor.numerics.compare import (
    Array,
    Device,
    Tolerance,
    compare,
    distance,
    format_distance,
    tolerance_for,
)
from trtdoctor.numerics.coverage import ADVICE
from trtdoctor.repair import control
from trtdoctor.repair.faults import faults_of_run, reason_in
from trtdoctor.repair.job import Attempt, Job
from trtdoctor.repair.local_proof import in_words, prove_rewrites, summary
from trtdoctor.repair.profile_check import check_profile
from trtdoctor.repair.reference import Case, NoReference, Reference, reference_with_gaps
from trtdoctor.repair.sensitivity import blame_on_rounding, how_rounding_grows
from trtdoctor.runtime.cpu import ONNX_RUNTIME, CannotRun, CpuModel


@dataclass(frozen=True)
class Proof:
    reference: str | None = None
    comparisons: tuple[Comparison, ...] = ()
    notes: tuple[str, ...] = ()
    wrong: str | None = None  # how the result differs from the reference
    edit_is_wrong: bool = False  # wrong or unproved on the CPU, so another remedy may do better
    faults: tuple[Finding, ...] = ()  # why an engine that was built fails to run
    untested: str | None = None  # why nothing could be compared
    no_gpu: str | None = None  # why the engine did not run
    doubt: str | None = None  # why its outputs show neither that it is right nor wrong
    tipped: str | None = None  # how few of its values differ by rounding, and why
    gpu: str | None = None  # set only if the engine ran
    latency_ms: float | None = None
    rewrites: tuple[RewriteProof, ...] = ()


def prove(job: Job, attempt: Attempt) -> Proof:
    # A reference file can come from another framework, which makes the export an edit too.
    on_cpu = bool(attempt.edits) or job.reference is not None
    proof = Proof(no_gpu=job.backend.no_gpu)
    if not on_cpu and job.backend.no_gpu:
        notes, unusable = check_profile(job, attempt)
        return replace(proof, notes=notes, wrong=unusable)
    job.request.progress("computing the reference outputs")
    try:
        reference = reference_with_gaps(job, attempt)
    except NoReference as reason:
        return replace(proof, untested=str(reason), wrong=check_profile(job, attempt)[1])
    proof = replace(proof, reference=reference.name, notes=reference.notes)
    if on_cpu:
        proof = _on_cpu(job, attempt, reference, proof)
    if proof.wrong or proof.edit_is_wrong:
        return proof
    if reference.gap and not _proved_alone(attempt, proof):
        return replace(proof, comparisons=(), untested=f"{reference.gap}; {ADVICE}")
    if reference.gap:
        note = f"{reference.gap}, so only the rewritten nodes were compared"
        proof = replace(proof, notes=(*proof.notes, note))
    return proof if job.backend.no_gpu else _on_gpu(job, attempt, reference, proof)


def _proved_alone(attempt: Attempt, proof: Proof) -> bool:
    """Whether every edit was proved where it was made, which needs no sample of the whole model."""
    statuses = {rewrite.status for rewrite in proof.rewrites}
    return statuses == {"proved"} and not attempt.has("interface")


def _on_cpu(job: Job, attempt: Attempt, reference: Reference, proof: Proof) -> Proof:
    if changed := _undeclared_change(job, attempt):
        return replace(proof, wrong=changed, edit_is_wrong=True)
    rewrites = tuple(prove_rewrites(job, attempt, reference.samples))
    proof = replace(proof, rewrites=rewrites, notes=(*proof.notes, *summary(rewrites)))
    whole = _whole_on_cpu(job, attempt, reference, proof)
    if wrong := next((each for each in rewrites if each.status == "wrong"), None):
        return replace(whole, wrong=in_words(wrong), edit_is_wrong=True)
    if whole.wrong and _proved_alone(attempt, proof) and any(each.note for each in rewrites):
        disputed = next(each for each in rewrites if each.note)
        advice = "give the outputs that you expect with --inputs and --reference"
        return replace(whole, wrong=None, untested=f"{in_words(disputed)}; {advice}")
    unproved = next((each for each in rewrites if each.status == "unproved"), None)
    if unproved and not whole.wrong:
        return replace(whole, untested=f"{in_words(unproved)}; {ADVICE}", edit_is_wrong=True)
    return whole


def _whole_on_cpu(job: Job, attempt: Attempt, reference: Reference, proof: Proof) -> Proof:
    job.request.progress("comparing on the CPU")
    strict = reference.runtime == ONNX_RUNTIME
    try:
        runner = job.cpu.load(attempt.conversion.model, strict=strict)
    except CannotRun as error:
        reason = f"the model does not load on the CPU ({error})"
        if strict and "NOT_IMPLEMENTED" not in str(error):
            return replace(
                proof, wrong=f"the repaired model is invalid ({error})", edit_is_wrong=True
            )
        return replace(proof, untested=reason)

    def run_all(model: CpuModel) -> list[Tensors]:
        return [model.run(case.inputs) for case in reference.cases]

    try:
        outputs = run_all(runner) if strict else runner.first_that_runs(run_all)
    except CannotRun as error:
        wrong = f"the model fails on inputs that the reference takes ({error})"
        return replace(proof, wrong=wrong, edit_is_wrong=bool(attempt.edits))
    tolerance = tolerance_for(job.original, "cpu", ["approximate"] * attempt.has("approximate"))
    comparisons = list(_compare(reference.cases, outputs, tolerance, "cpu"))
    failed = [comparison for comparison in comparisons if not comparison.matches]
    why = how_rounding_grows(job.original) if failed and _proved_alone(attempt, proof) else None
    model, cases = attempt.conversion.model, reference.cases
    if why and (excuse := blame_on_rounding(job, model, cases, outputs, failed, tolerance)):
        note = f"each rewrite is right alone, but in the whole model {why}: {excuse.words}"
        return _excused(proof, comparisons, why, note)
    proof = _judged(proof, comparisons)
    if not proof.wrong:
        proof = _judged(proof, list(_doubts(reference, outputs, tolerance, "cpu")))
    return replace(proof, edit_is_wrong=bool(proof.wrong and attempt.edits))


def _undeclared_change(job: Job, attempt: Attempt) -> str | None:
    if attempt.has("interface"):
        return None
    repaired = model_file.load(attempt.conversion.model)
    for ports_of in (model_file.inputs_of, model_file.outputs_of):
        before, after = ports_of(job.original), ports_of(repaired)
        for name in (*before, *after):
            if not (
                name in before and name in after and before[name].dtype in (None, after[name].dtype)
            ):
                return f"a remedy that must keep the interface changed `{name}`"
    return None


def _on_gpu(job: Job, attempt: Attempt, reference: Reference, proof: Proof) -> Proof:
    job.request.progress("running the engine on the GPU")
    conversion, cases, log = (
        attempt.conversion,
        reference.cases,
        job.log_path(f"{attempt.number:02}-run"),
    )
    execution = job.backend.run(conversion, attempt.build, [case.inputs for case in cases], log)
    if execution is None:
        reason = reason_in(job.request.doctor, log)
        if control.can_run(job):
            faults = faults_of_run(job.request.doctor, log, model_file.load(conversion.model))
            return replace(proof, wrong=f"the engine fails on the GPU ({reason})", faults=faults)
        return replace(proof, no_gpu=f"no engine runs here ({reason})")
    left_out = job.backend.left_out(conversion)
    precisions = [name for name in conversion.precisions if name not in left_out]
    precisions += ["approximate"] * attempt.has("approximate")
    # Quantization that a remedy has written in float still steps as it did.
    if any(node.op_type.endswith("QuantizeLinear") for node in job.original.graph.all_nodes()):
        precisions.append("int8")
    tolerance = tolerance_for(model_file.load(conversion.model), "gpu", precisions)
    proof = replace(proof, gpu=execution.gpu or "the GPU", latency_ms=execution.latency_ms)

    def readable(outputs: Tensors) -> Tensors:
        return {name: outputs[name] for name in outputs if name not in execution.unreadable}

    cases = tuple(replace(case, expected=readable(case.expected)) for case in cases)
    reference, outputs = replace(reference, cases=cases), list(map(readable, execution.outputs))
    judged = _allowing_for_rounding(job, attempt, proof, cases, outputs, tolerance)
    if judged.wrong or judged.doubt:
        return judged
    if reference.gap:
        return replace(proof, doubt=f"{reference.gap}; {ADVICE}")
    # A GPU's rounding can be as large as the response, so here that is a lack of proof, no fault.
    tipped = {(c.output, c.inputs, c.ran_on) for c in judged.comparisons if c.tolerance is None}
    doubts = _doubts(reference, outputs, tolerance, "gpu")
    if first := next((c for c in doubts if (c.output, c.inputs, c.ran_on) not in tipped), None):
        return replace(proof, doubt=f"`{first.output}` is {first.note}; {ADVICE}")
    if unreadable := sorted(execution.unreadable):
        doubt = (
            f"{listed(unreadable)} was not compared, because this trtexec cannot write it out; "
            "use --backend tensorrt"
        )
        return replace(judged, doubt=doubt)
    return replace(judged, untested=None)


def _allowing_for_rounding(
    job: Job,
    attempt: Attempt,
    proof: Proof,
    cases: Sequence[Case],
    outputs: Sequence[Tensors],
    tolerance: Tolerance,
) -> Proof:
    comparisons = list(_compare(cases, outputs, tolerance, "gpu"))
    failed = [comparison for comparison in comparisons if not comparison.matches]
    is_coarse = failed and tolerance.flipped_share  # the arithmetic was coarser than FP32
    model = attempt.conversion.model
    excuse = blame_on_rounding(job, model, cases, outputs, failed, tolerance) if is_coarse else None
    if excuse is None:
        return _judged(proof, comparisons)
    if not (excuse.tipped_share and (why := how_rounding_grows(job.original))):
        return replace(proof, doubt=excuse.words)
    few = f"up to {100 * excuse.tipped_share:.2g}% of the values differ, because {why}"
    return _excused(replace(proof, tipped=few), comparisons, few, f"on the GPU, {excuse.words}")


def _excused(proof: Proof, comparisons: Sequence[Comparison], why: str, note: str) -> Proof:
    kept = (
        c if c.matches else replace(c, matches=True, tolerance=None, note=why) for c in comparisons
    )
    return replace(proof, comparisons=(*proof.comparisons, *kept), notes=(*proof.notes, note))


def _doubts(
    reference: Reference, results: Sequence[Tensors], tolerance: Tolerance, device: Device
) -> Iterator[Comparison]:
    """A tolerance by size alone would pass anything on an output that is 1000 plus a little."""
    for case, actual in zip(reference.cases, results, strict=True):
        for name, expected in case.expected.items():
            error, response = distance(actual[name], expected), reference.responses[name]
            if not response or error <= tolerance.of_response * response:
                continue
            response *= _growth(expected, reference.cases[0].expected[name])
            if error > tolerance.of_response * response:
                off, moves = (format_distance(each, expected) for each in (error, response))
                note = f"off by {off}, while it moves only by {moves} with the input"
                yield Comparison(name, device, case.label, False, note=note)


def _growth(values: Array, usual: Array) -> float:
    """A sum over a larger sample is larger, and so are its movement and its rounding."""
    if "float" not in values.dtype.name:
        return 1.0
    peak, usual_peak = (distance(each, np.zeros_like(each)) for each in (values, usual))
    return max(1.0, peak / usual_peak) if usual_peak else 1.0


def _compare(
    cases: Sequence[Case],
    results: Sequence[Tensors],
    tolerance: Tolerance,
    device: Device,
) -> Iterator[Comparison]:
    for case, actual in zip(cases, results, strict=True):
        for name, expected in case.expected.items():
            if name in actual:
                yield compare(name, actual[name], expected, tolerance, device, case.label)
            else:
                yield Comparison(name, device, case.label, False, note="it is missing")
        for name in actual.keys() - case.expected.keys():
            yield Comparison(name, device, case.label, False, note="the reference lacks it")


def _judged(proof: Proof, comparisons: list[Comparison]) -> Proof:
    proof = replace(proof, comparisons=(*proof.comparisons, *comparisons))
    failed = next((comparison for comparison in comparisons if not comparison.matches), None)
    if failed is None:
        return proof
    detail = (
        failed.note
        or f"an error of {failed.max_error:.3g}, where {failed.tolerance:.3g} is allowed"
    )
    where = failed.ran_on.upper()
    return replace(
        proof, wrong=f"`{failed.output}` differs from the reference on the {where} ({detail})"
    )
