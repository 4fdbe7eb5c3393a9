"""Turn a finished search into a verdict, and leave its files in the output folder."""

import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from trtdoctor.core.files import write_text
from trtdoctor.core.findings import Finding
from trtdoctor.core.results import EXIT_CODES, Step, Verdict, Verification
from trtdoctor.graph import model_file
from trtdoctor.knowledge.releases import Release, numbers
from trtdoctor.repair import control, split
from trtdoctor.repair.cost import cost_notes
from trtdoctor.repair.faults import same_cause
from trtdoctor.repair.job import Attempt, Job
from trtdoctor.repair.proof import Proof
from trtdoctor.repair.reduce import smallest_failing
from trtdoctor.repair.search import MAX_BUILDS, Search
from trtdoctor.runtime.backends.base import describe
from trtdoctor.runtime.shape_flags import profile_flags


def conclude(job: Job, search: Search) -> Verification:
    cause = job.request.report and job.request.report.root_cause
    recurred = cause and any(same_cause(cause, f) for a in search.attempts for f in a.faults)
    result = Verification(
        "not-fixed",
        "",
        backend=job.backend.name,
        tensorrt=job.backend.version,
        gpu=job.backend.gpu,
        reproduced=bool(recurred) if job.request.report else None,
        same_version=_same_version(job) if job.request.report else None,
    )
    if in_stages := split.split(job, search, result):
        attempt, result = in_stages
    elif search.proved:
        attempt, proof = search.proved
        result = _built(job, attempt, proof, result)
    else:
        assert search.stuck
        attempt = search.stuck
        result = _stuck(job, search, attempt, result)
    if search.unmet and not EXIT_CODES[result.verdict]:
        remedy, reason = next(iter(search.unmet.items()))
        headline = f"you asked for `{remedy}`, but {reason}; apart from that, {result.headline}"
        result = replace(result, verdict="not-fixed", headline=headline)
    return replace(
        result,
        headline=result.headline + _caveats(job, attempt, result),
        steps=_steps(search, attempt),
        profile=attempt.conversion.ranges,
        findings=_findings(search, attempt, result),
        notes=(*result.notes, *_notes(job, attempt, result)),
    )


def _built(job: Job, attempt: Attempt, proof: Proof, result: Verification) -> Verification:
    verdict, headline = _judge(job, attempt, proof, result)
    compared = [f"compared: {edit.compared}" for edit in attempt.edits if edit.compared]
    result = replace(
        result,
        verdict=verdict,
        headline=headline,
        gpu=proof.gpu or result.gpu,
        reference=proof.reference,
        comparisons=proof.comparisons,
        rewrites=proof.rewrites,
        latency_ms=proof.latency_ms,
        notes=(*compared, *proof.notes),
    )
    out, conversion = job.request.out, attempt.conversion
    if verdict in ("mismatch", "unavailable"):
        if not attempt.edits:
            return result
        kept = model_file.publish(conversion.model, out / "unproved")
        return replace(result, notes=(*result.notes, f"do not deploy the edited model, {kept}"))
    if attempt.edits:
        conversion = replace(conversion, model=model_file.publish(conversion.model, out))
    assert attempt.build.engine
    engine = attempt.build.engine.replace(out / attempt.build.engine.name)
    words = job.backend.command(conversion, engine, out)
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    write_text(out / "command.txt", f"{command}\n")
    return replace(
        result,
        model=str(conversion.model),
        engine=str(engine),
        command=command,
        # With no remedy, it would be the very command that the log shows.
        trtexec_command=conversion.for_the_users_trtexec() if attempt.applied else None,
    )


def _judge(job: Job, attempt: Attempt, proof: Proof, result: Verification) -> tuple[Verdict, str]:
    remedies = ", ".join(dict.fromkeys(applied.remedy for applied in attempt.applied))
    builds = f"builds after applying {remedies}" if remedies else "builds as it is"
    if attempt.has("interface"):
        builds += ", with a changed interface"
    if attempt.has("approximate"):
        builds += ", with slightly different results"
    if proof.wrong:
        return "mismatch", f"the model {builds}, but {proof.wrong}"
    if job.request.require_gpu and proof.no_gpu:
        return "unavailable", f"--require-gpu found no usable GPU: {proof.no_gpu}"
    needs_proof = attempt.edits or job.reference is not None
    unproved = proof.untested or proof.doubt
    if (proof.untested and needs_proof) or (unproved and job.request.require_gpu):
        return "mismatch", f"the model {builds}, but nothing proves it right: {unproved}"
    if proof.doubt:
        evidence = f"but running the engine proved nothing: {proof.doubt}"
    elif proof.gpu:
        evidence = f"and on {proof.gpu} its outputs match the reference"
        evidence += f", but {proof.tipped}" if proof.tipped else ""
    elif proof.comparisons:
        evidence = f"and matches the reference on the CPU; the engine was not run: {proof.no_gpu}"
    else:
        evidence = f"but the engine was not run: {proof.no_gpu or proof.untested}"
    verdict: Verdict = "verified" if proof.gpu and not proof.doubt else "builds"
    return verdict if remedies else "not-needed", f"the model {builds}, {evidence}"


def _stuck(job: Job, search: Search, attempt: Attempt, result: Verification) -> Verification:
    fault = attempt.faults[0]
    result = replace(result, remaining=fault)
    if not (attempt.build.engine or attempt.build.ended.timed_out) and not control.can_build(job):
        advice = "check --plugin" if job.request.plugins else "see `trtdoctor env`"
        problem = f"`{job.backend.name}` cannot build any model on this machine"
        headline = f"{problem}: {fault.title}; {advice}"
        return replace(result, verdict="unavailable", headline=headline)
    headline, notes = f"no remedy cures this fault: {fault.title}", []
    if search.withheld:
        allow = " ".join(sorted({f"--allow {r.fidelity}" for r in search.withheld.values()}))
        headline += f"; the remedy {' or '.join(search.withheld)} may cure it if you add {allow}"
    if search.out_of_builds:
        notes.append(f"the search stopped after {MAX_BUILDS} builds")
    if curable := split.would_cure(job, attempt):
        headline += f"; {split.ADVICE}"
    is_forecast = attempt.build.engine and job.target  # no build here would show it
    if reduced := not is_forecast and smallest_failing(job, attempt, briefly=curable):
        path, nodes, profile = reduced
        result = replace(result, subgraph=str(model_file.publish(path, job.request.out)))
        flags = f", with {shlex.join(profile_flags(profile))}" if profile else ""
        notes.append(
            f"the smallest failing subgraph has {nodes} node{'s' * (nodes != 1)}{flags}; "
            "it may contain your weights, so check it before you share it"
        )
    return replace(result, headline=headline, notes=tuple(notes))


def _steps(search: Search, attempt: Attempt) -> tuple[Step, ...]:
    kept = {0, *(applied.step for applied in attempt.applied)}
    return tuple(replace(step, kept=number in kept) for number, step in enumerate(search.steps))


def _findings(search: Search, attempt: Attempt, result: Verification) -> tuple[Finding, ...]:
    """The faults met on the way to the result. Those of a rolled-back edit are not the user's."""
    on_the_way = [a for a in search.attempts if a.applied == attempt.applied[: len(a.applied)]]
    faults = [*(f for a in on_the_way for f in a.faults), *attempt.faults, *result.findings]
    # A build names only its first fault, and `check` every one.
    met = {fault.details.get("op") for fault in faults}
    faults += [f for f in search.foreseen if f.details.get("op", f.title) not in met]
    firsts = {(fault.rule, fault.title): fault for fault in reversed(faults)}
    return tuple(fault for fault in faults if firsts.pop((fault.rule, fault.title), None))


def _same_version(job: Job) -> bool | None:
    """None if the log leaves it open."""
    logged, is_rtx = job.logged, job.backend.name == "tensorrt_rtx"
    if logged.tensorrt_rtx:
        return is_rtx and _agree(logged.tensorrt_rtx, job.backend.version)
    if logged.tensorrt:
        return not is_rtx and _agree(logged.tensorrt, job.backend.version)
    release = Release.of_tensorrt(logged)
    if is_rtx:
        return False if release < "10" or logged.host in ("trtexec", "tf-trt") else None
    return False if release < job.backend.version or release > job.backend.version else None


def _agree(first: str | None, second: str | None) -> bool:
    pairs = list(zip(numbers(first)[:3], numbers(second), strict=False))
    return bool(pairs) and all(a == b for a, b in pairs)


def logged_version(job: Job) -> str:
    logged = job.logged
    if logged.tensorrt_rtx:
        return f"TensorRT-RTX {logged.tensorrt_rtx}"
    return f"TensorRT {logged.tensorrt or logged.tensorrt_range or ''}".strip()


def _caveats(job: Job, attempt: Attempt, result: Verification) -> str:
    """How this build differs from the log's. The verdict speaks only for this one."""
    caveats, here = [], describe(job.backend)
    if result.same_version is False:
        caveats.append(f"this ran on {here}, but the log is from {logged_version(job)}")
    elif job.request.report and result.same_version is None:
        caveats.append(f"on {here}; the log does not give its version")
    if job.target and job.target != job.installed:
        passes = "" if attempt.faults else f"`check` finds no blocker for {job.target}, but "
        caveats.append(f"{passes}the builds here used {here}, not {job.target}")
    if left_out := job.backend.left_out(attempt.conversion):
        flags = " ".join(f"--{name}" for name in left_out)
        caveats.append(f"this build could not use the log's {flags}")
    if _flags_are_untested(job, attempt):
        caveats.append("the corrected flags were not run")
    return f" ({'; '.join(caveats)})" if caveats else ""


def _flags_are_untested(job: Job, attempt: Attempt) -> bool:
    remedies = {applied.remedy for applied in attempt.applied}
    return "update-flags" in remedies and job.backend.name != "trtexec"


def _notes(job: Job, attempt: Attempt, result: Verification) -> list[str]:
    notes: list[str] = []
    report = job.request.report
    is_narrowed = any(applied.remedy == "mixed-precision" for applied in attempt.applied)
    if attempt.edits and result.model and not is_narrowed:
        repaired, tried = model_file.load(Path(result.model)), "approximate" in job.request.allow
        notes += cost_notes(job.original, repaired, attempt.conversion.profile, tried)
    if _flags_are_untested(job, attempt):
        notes.append("no trtexec ran here: the flags were corrected from our table of its versions")
    elif report and not report.root_cause:
        notes.append("the log shows no fault, so only its build options were used")
    elif report and not result.reproduced and not attempt.faults:
        notes.append(_why_not_reproduced(job, attempt, result))
    for name, port in model_file.inputs_of(job.original).items():
        if port.dims is None:
            notes.append(f"`{name}` declares no shape, so TensorRT takes it for a scalar")
    if any(span.guessed for span in attempt.conversion.profile.values()):
        notes.append("the input shapes were guessed; give the ones that you will use with --shapes")
    return notes


def _why_not_reproduced(job: Job, attempt: Attempt, result: Verification) -> str:
    assert job.request.report and job.request.report.root_cause
    cause = job.request.report.root_cause
    here = f"{describe(job.backend)} {f'on {result.gpu}' if result.gpu else 'with no GPU'}"
    there = logged_version(job) + (f" on {job.logged.gpu}" if job.logged.gpu else "")
    note = f"the log's fault did not come back: this is {here}, and the log's was {there}"
    parser_fault = cause.category in ("unsupported-op", "op-restriction", "unsupported-dtype")
    ops = {node.op_type for node in job.original.graph.all_nodes()}
    if parser_fault and cause.details.get("op", next(iter(ops), "")) not in ops:
        op = cause.details.get("op")
        return f"{note}; this model has no `{op}`, so the log may be about another model"
    if parser_fault and result.same_version is False and not attempt.edits:
        cure = "upgrading" if _is_newer_than_the_logs(job) else "changing to this TensorRT"
        return f"{note}; the graph built unchanged here, so {cure} is enough to fix it"
    return note


def _is_newer_than_the_logs(job: Job) -> bool:
    if job.backend.name != "tensorrt_rtx":
        return not job.logged.tensorrt_rtx and Release.of_tensorrt(job.logged) < job.backend.version
    if job.logged.tensorrt_rtx:
        return Release.of(job.logged.tensorrt_rtx) < job.backend.version
    return Release.of_tensorrt(job.logged) < "10.10"  # the parser that TensorRT-RTX began with
