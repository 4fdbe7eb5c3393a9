"""Prove a pipeline by running the very script that the user gets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from trtdoctor.core.errors import Declined
from trtdoctor.core.results import Comparison
from trtdoctor.core.shapes import Tensors
from trtdoctor.numerics.compare import Array, Device, Tolerance, compare, typical_size
from trtdoctor.repair.job import Job
from trtdoctor.repair.reference import Case
from trtdoctor.repair.split.pipeline import Pipeline

SAME_ROWS = 0.9  # of a list of detections, when rounding has moved a few across a threshold
BOX = 4  # numbers; rows of fewer could agree by chance
COLUMNS = 256  # compared of each row, such as a mask


@dataclass(frozen=True)
class PipelineProof:
    comparisons: tuple[Comparison, ...] = ()
    notes: tuple[str, ...] = ()
    wrong: str | None = None
    no_gpu: str | None = None  # why the engines did not run
    doubt: str | None = None  # why their running proves too little
    latency_ms: float | None = None
    tipped: str | None = None  # on how many samples rounding changed what is selected


def on_cpu(
    job: Job, pipeline: Pipeline, cases: Sequence[Case], tolerance: Tolerance
) -> PipelineProof:
    job.request.progress("running the stages on the CPU")
    try:
        run = pipeline.run(job, [case.inputs for case in cases], on_gpu=False)
    except Declined as error:
        return PipelineProof(wrong=f"its stages do not run on the CPU ({error})")
    comparisons = [
        comparison
        for case, actual in zip(cases, run.outputs, strict=True)
        for comparison in _compare(case, actual, tolerance, "cpu")
    ]
    return PipelineProof(tuple(comparisons), wrong=_difference(comparisons))


def on_gpu(
    job: Job,
    pipeline: Pipeline,
    cases: Sequence[Case],
    tolerance: Tolerance,
    proof: PipelineProof,
    selects: bool,
) -> PipelineProof:
    """`selects`: a threshold or a ranking reads what an engine gives, so rounding can tip it.

    Where a choice is tipped, the outputs differ without any fault, so such a sample shows nothing.
    Most samples must still agree, and all of them unless each engine has matched its own stage.
    """
    job.request.progress("running the whole pipeline on the GPU")
    try:
        run = pipeline.run(job, [case.inputs for case in cases], on_gpu=True)
    except Declined as error:
        if "No module named" in str(error):
            return replace(proof, no_gpu=f"the script lacks a library ({error})")
        return replace(proof, wrong=f"it fails on the GPU ({error})")
    proof = replace(proof, latency_ms=run.latency_ms)
    comparisons = [each for piece in pipeline.pieces for each in piece.comparisons]
    agreed, tipped, engines_seen = 0, [], set()
    for case, actual, ran_on in zip(cases, run.outputs, run.ran_on, strict=True):
        found = _compare(case, actual, tolerance, "gpu")
        if _difference(found) and selects and _same_rows(actual, case.expected, tolerance):
            note = f"at least {SAME_ROWS:.0%} of its rows agree, in any order"
            found = [Comparison(each.output, "gpu", case.label, True, note=note) for each in found]
        if _difference(found) and selects:
            tipped.append(case.label)
            continue
        comparisons += found
        agreed += all(array.size for array in case.expected.values())
        engines_seen |= {number for number, place in enumerate(ran_on) if place == "tensorrt"}
    if unsure := next((piece.doubt for piece in pipeline.pieces if piece.doubt), None):
        if tipped or _difference(comparisons):
            return replace(proof, doubt=unsure)
        proof = replace(proof, notes=(*proof.notes, f"between two stages, {unsure}"))
    proof = replace(proof, comparisons=(*proof.comparisons, *comparisons))
    if wrong := _difference(comparisons):
        return replace(proof, wrong=wrong)
    if tipped:
        note = (
            f"on {len(tipped)} of {len(cases)} samples, such as {tipped[0]}, the outputs differ "
            "although each engine matches its stage: the GPU's rounding changes what is selected"
        )
        few = f"rounding changed what is selected on {len(tipped)} of {len(cases)} samples"
        proof = replace(proof, notes=(*proof.notes, note), tipped=few)
    engines = {number for number, piece in enumerate(pipeline.pieces) if piece.build}
    if agreed <= len(tipped) or engines - engines_seen:
        doubt = "too few samples pass through every engine and agree; give more real --inputs"
        return replace(proof, doubt=doubt)
    return proof


def _compare(case: Case, actual: Tensors, tolerance: Tolerance, device: Device) -> list[Comparison]:
    return [
        compare(name, actual[name], expected, tolerance, device, case.label)
        for name, expected in case.expected.items()
    ]


def _difference(comparisons: Sequence[Comparison]) -> str | None:
    for each in comparisons:
        if not each.matches:
            return f"`{each.output}` differs from the original's on the {each.ran_on.upper()}"
    return None


def _same_rows(actual: Tensors, expected: Tensors, tolerance: Tolerance) -> bool:
    """Outputs with equally many rows are one list: a box must keep its own score and label."""
    lists: dict[tuple[int, ...], list[str]] = {}
    for name, array in expected.items():
        lists.setdefault(tuple(map(len, _rows(actual[name], array))), []).append(name)
    return all(
        all(compare(n, actual[n], expected[n], tolerance, "gpu", "").matches for n in names)
        or _shared_rows([(actual[n], expected[n]) for n in names], tolerance)
        >= SAME_ROWS * max(counts)
        > 0
        for counts, names in lists.items()
    )


def _shared_rows(outputs: list[tuple[Array, Array]], tolerance: Tolerance) -> int:
    columns = []
    for actual, expected in outputs:
        got, wanted = _rows(actual, expected)
        if expected.dtype.kind not in "biuf" or got.shape[1] != wanted.shape[1] or not wanted.size:
            return 0
        step = -(-wanted.shape[1] // COLUMNS)
        got, wanted = (side[:, ::step].astype(np.float64) for side in (got, wanted))
        allowed = tolerance.relative * (np.abs(wanted) + typical_size(np.abs(wanted)))
        columns.append((got, wanted, allowed * (expected.dtype.kind == "f")))
    got, wanted, allowed = (np.hstack(side) for side in zip(*columns, strict=True))
    if wanted.shape[1] < BOX:
        return 0
    pairs = zip(wanted, allowed, strict=True)
    return sum(bool((np.abs(got - row) <= limit).all(axis=1).any()) for row, limit in pairs)


def _rows(actual: Array, expected: Array) -> tuple[Array, Array]:
    while min(actual.ndim, expected.ndim) > 1 and len(actual) == len(expected) == 1:
        actual, expected = actual[0], expected[0]
    got, wanted = (
        a.reshape(*a.shape[:1] or [1], math.prod(a.shape[1:])) for a in (actual, expected)
    )
    return got, wanted
