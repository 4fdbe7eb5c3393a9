"""Where no single engine will do, cut the model into engines and ONNX Runtime stages."""

import shlex
import time
from dataclasses import replace

from trtdoctor.core.errors import Declined
from trtdoctor.core.files import write_text
from trtdoctor.core.results import Stage, Step, Verdict, Verification
from trtdoctor.graph.rewriting import counted
from trtdoctor.repair.job import Applied, Attempt, Job
from trtdoctor.repair.reduce import NOT_THE_GRAPH
from trtdoctor.repair.search import Search
from trtdoctor.repair.split.pipeline import SCRIPT
from trtdoctor.repair.split.splitter import Split, split_model
from trtdoctor.repair.split.start import Start, starts

MOST_OF_THE_WORK = 0.9
ADVICE = "add --allow split to run that part in ONNX Runtime and the rest in TensorRT"


def would_cure(job: Job, attempt: Attempt) -> bool:
    """Whether a split has something to leave out, and work left for an engine. Nothing is built."""
    if "split" in job.request.allow or not _is_the_graphs_fault(attempt):
        return False
    placement = Start(job, attempt).forecast()
    return placement is not None and len(placement.parts) > 1


def split(job: Job, search: Search, result: Verification) -> tuple[Attempt, Verification] | None:
    """The attempt that was split, and `result` with its stages. Adds its step to the search's.

    None if a split is not allowed, not needed or not possible.
    """
    furthest, began, reason = _failed(search), time.monotonic(), ""
    if "split" not in job.request.allow or furthest is None:
        return None
    job.request.progress("planning a split")
    for start in starts(job, search.attempts, furthest):
        attempt = start.attempt
        try:
            made = split_model(start, job.scratch / f"split-{attempt.number}")
        except Declined as declined:
            reason = reason or str(declined)
            continue
        if made.proof.wrong and attempt.edits:
            reason = made.proof.wrong
            continue
        applied = (*attempt.applied, Applied("split", "exact", len(search.steps), None))
        seconds = round(time.monotonic() - began, 2)
        search.steps.append(Step("split", "exact", "built", _described(made), seconds=seconds))
        return replace(made.attempt, applied=applied), _published(job, made, result)
    search.steps.append(Step("split", "exact", "declined", (reason,), kept=False))
    return None


def _failed(search: Search) -> Attempt | None:
    """The furthest attempt, if the graph is why it did not build, did not run, or went wrong."""
    attempt = search.stuck
    if search.proved:
        attempt, proof = search.proved
        if not (proof.faults or (attempt.edits and (proof.wrong or proof.untested))):
            return None
    return attempt if attempt and _is_the_graphs_fault(attempt) else None


def _is_the_graphs_fault(attempt: Attempt) -> bool:
    ours = NOT_THE_GRAPH - {"profile-mismatch"}
    return not (attempt.build.ended.timed_out or ours & {f.category for f in attempt.faults[:1]})


def _described(made: Split) -> tuple[str, ...]:
    placement, lines = made.placement, []
    for number, part in enumerate(placement.parts, 1):
        if part.is_engine:
            place, notable = "TensorRT", [n for n in part.nodes if n in placement.heavy]
        else:
            causes = made.causes | placement.work.keys()
            place, notable = "ONNX Runtime", [n for n in part.nodes if n in causes]
        counted_nodes = f"{len(part.nodes)} node{'s' * (len(part.nodes) > 1)}"
        among = f", with {counted(notable)}" if notable else ""
        lines.append(f"stage {number} in {place}: {counted_nodes}{among}")
    return (f"the engines do {placement.share_in_engines:.0%} of the multiplications", *lines)


def _published(job: Job, made: Split, result: Verification) -> Verification:
    verdict, headline = _judge(job, made)
    proof, is_proved = made.proof, verdict in ("verified", "builds")
    result = replace(
        result,
        verdict=verdict,
        headline=headline,
        reference=made.reference,
        comparisons=proof.comparisons,
        latency_ms=proof.latency_ms,
        notes=proof.notes,
        rewrites=made.rewrites,
    )
    folder = made.pipeline.folder.replace(
        job.request.out / ("pipeline" if is_proved else "unproved")
    )
    if not is_proved:
        return replace(result, notes=(*result.notes, f"do not deploy the stages in {folder}"))
    pipeline, stages, commands = replace(made.pipeline, folder=folder), [], []
    for number in range(len(pipeline.pieces)):
        conversion, engine = pipeline.conversion(number), pipeline.engine(number)
        if engine:
            commands.append(shlex.join(job.backend.command(conversion, engine, folder)))
            stages.append(Stage(str(conversion.model), "tensorrt", str(engine), conversion.ranges))
        else:
            stages.append(Stage(str(conversion.model), "onnxruntime"))
    write_text(job.request.out / "command.txt", "\n".join(commands) + "\n")
    script = str(folder / SCRIPT)
    return replace(result, stages=tuple(stages), command=" && ".join(commands), script=script)


def _judge(job: Job, made: Split) -> tuple[Verdict, str]:
    proof, parts = made.proof, made.placement.parts
    engines = sum(part.is_engine for part in parts)
    remedies = ", ".join(dict.fromkeys(applied.remedy for applied in made.attempt.applied))
    builds = (
        f"the model builds as {len(parts)} stage{'s' * (len(parts) > 1)}, "
        f"with {engines} TensorRT engine{'s' * (engines > 1)}"
        + f", after applying {remedies}" * bool(remedies)
        + ", with slightly different results" * made.attempt.has("approximate")
    )
    if (share := made.placement.share_in_engines) < MOST_OF_THE_WORK:
        builds += f", with only {share:.0%} of its multiplications in TensorRT"
    if proof.wrong:
        return "mismatch", f"{builds}, but {proof.wrong}"
    if job.request.require_gpu and proof.no_gpu:
        return "unavailable", f"--require-gpu found no usable GPU: {proof.no_gpu}"
    if proof.no_gpu:
        matches = "and the stages match the original on the CPU"
        return "builds", f"{builds}, {matches}; no engine was run: {proof.no_gpu}"
    if proof.doubt:
        verdict: Verdict = "mismatch" if job.request.require_gpu else "builds"
        return verdict, f"{builds}, but running them proved too little: {proof.doubt}"
    matches = f"{builds}, and on {job.backend.gpu or 'the GPU'} the stages match the original"
    return "verified", f"{matches}, but {proof.tipped}" if proof.tipped else matches
