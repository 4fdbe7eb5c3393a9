"""What the repaired model must compute: sets of inputs, each with the outputs expected."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from trtdoctor.core.shapes import Shape, Tensors, format_shape
from trtdoctor.graph import model_file
from trtdoctor.graph.model_file import input_values, inputs_of
from trtdoctor.numerics.compare import REPEATABLE, blankness, compare, response, tolerance_for
from trtdoctor.numerics.corrections import corrections_for
from trtdoctor.numerics.coverage import ADVICE, Coverage, NotExercised
from trtdoctor.numerics.samples import Point, Style, accepted_sample, feeds_at, too_large
from trtdoctor.numerics.uses import index_limit
from trtdoctor.repair.job import Attempt, Job
from trtdoctor.repair.profile_check import refusal_at
from trtdoctor.runtime.cpu import CannotRun, CpuModel

RANDOM_SAMPLES: tuple[tuple[Point, Style], ...] = (
    ("opt", Style(1)),
    ("opt", Style(2, positive=True, crowded=True)),
    ("min", Style(3)),
    ("max", Style(4)),
)
Sample = tuple[str, Tensors, Tensors]  # where its inputs came from, those inputs, and the outputs


class NoReference(Exception):
    """Nothing trustworthy to compare with. The message says why, and what would help."""


@dataclass(frozen=True)
class Case:
    label: str
    inputs: Tensors  # as the repaired model takes them
    expected: Tensors  # under the repaired model's names


@dataclass(frozen=True)
class Reference:
    name: str
    runtime: str | None  # None for --reference
    cases: tuple[Case, ...]
    responses: dict[str, float | None]  # how far each output moves with the input, if known
    notes: tuple[str, ...]
    samples: tuple[Tensors, ...] = ()  # the cases' inputs, as the original takes them
    gap: str | None = None  # why agreeing on these cases would not show that an edit is right


def reference_for(job: Job, attempt: Attempt) -> Reference:
    reference = reference_with_gaps(job, attempt)
    if reference.gap:
        raise NoReference(f"{reference.gap}; {ADVICE}")
    return reference


def reference_with_gaps(job: Job, attempt: Attempt) -> Reference:
    exposed = tuple(name for edit in attempt.edits for name in edit.exposed)
    given, frozen, notes = job.reference, _frozen(job, attempt), []
    coverage = Coverage(job.original, model_file.load(attempt.conversion.model), frozen)
    if given is not None and not (_same(frozen, job.inputs or {}) and set(exposed) <= given.keys()):
        notes.append("--reference does not cover the changed interface, so it was not used")
        given = None
    names = [*model_file.outputs_of(job.original), *exposed]
    runtime = gap = None
    if given is None:
        runtime, samples = _of_the_original(job, attempt, (*exposed, *coverage.conditions), notes)
        name = f"the original model in {runtime}"
    else:
        samples = _around_the_given(job, attempt, {n: given[n] for n in names}, exposed, notes)
        more = ", and on other inputs the original model" * (len(samples) > 1)
        name = f"{job.request.reference}{more}"
    if runtime or len(samples) > 1:
        notes += corrections_for(job.original)
    cases = tuple(_case(attempt, sample, names) for sample in samples)
    responses = {output: _response(cases, output) for output in cases[0].expected}
    try:
        if given is None:
            notes += coverage.check_branches([outputs for _, _, outputs in samples])
        notes += coverage.check_outputs({n: _inertia(cases, n, responses[n]) for n in responses})
    except NotExercised as error:
        gap = str(error)
    inputs = tuple(inputs for _, inputs, _ in samples)
    return Reference(name, runtime, cases, responses, tuple(notes), inputs, gap)


def _of_the_original(
    job: Job, attempt: Attempt, exposed: tuple[str, ...], notes: list[str]
) -> tuple[str, list[Sample]]:
    """The runtime that could run it, and the samples."""
    try:
        runner = job.cpu.load(job.runnable, exposed)
    except CannotRun as error:
        raise NoReference(
            f"the original model runs in neither ONNX Runtime nor ONNX's reference evaluator "
            f"({error}); give its inputs and outputs with --inputs and --reference"
        ) from error
    try:
        return runner.first_that_runs(lambda r: (r.runtime, list(_samples(job, attempt, r, notes))))
    except CannotRun as error:
        if job.inputs is not None:
            raise NoReference(f"the original model fails on --inputs ({error})") from error
        raise NoReference(
            f"the original model fails on every random input ({error}); give it real --inputs"
        ) from error


def _around_the_given(
    job: Job, attempt: Attempt, given: Tensors, exposed: tuple[str, ...], notes: list[str]
) -> list[Sample]:
    """--reference is one sample. An original that reproduces it is trusted to give the others."""
    inputs = job.inputs or {}
    samples: list[Sample] = [("--inputs", inputs, given)]
    with contextlib.suppress(NoReference):
        _, (own, *others) = _of_the_original(job, attempt, exposed, notes)
        tolerance = tolerance_for(job.original, "cpu", ())
        if all(compare(n, own[2][n], given[n], tolerance, "cpu", "").matches for n in given):
            samples += others
        elif attempt.edits:
            notes.append("the unedited model does not give --reference either")
    if len(samples) == 1 and len(job.samples) > 1:
        notes.append(
            "only the first --inputs was compared, since nothing gives the others' outputs"
        )
    if len(samples) == 1 and _flat(inputs) and any(array.size > 1 for array in inputs.values()):
        raise NoReference(f"--inputs holds one value throughout, which hides most faults; {ADVICE}")
    return samples


def _frozen(job: Job, attempt: Attempt) -> Tensors:
    """In the original's types, which an earlier edit may have changed."""
    ports = inputs_of(job.original)
    return {
        name: value.astype(dtype.numpy())
        for edit in attempt.edits
        for name, value in (edit.frozen or {}).items()
        if name in ports and (dtype := ports[name].dtype)
    }


def _flat(inputs: Tensors) -> bool:
    """Wrong rewrites agree with right ones on all-ones input. The largest inputs are the data."""
    largest = max((array.size for array in inputs.values()), default=0)
    return all(a.size == 1 or blankness([a]) for a in inputs.values() if a.size == largest)


def _samples(job: Job, attempt: Attempt, runner: CpuModel, notes: list[str]) -> Iterator[Sample]:
    """What had to be left out goes into `notes`."""
    frozen = _frozen(job, attempt)
    plan = [(point, style, frozen) for point, style in RANDOM_SAMPLES]
    sampled = []
    if job.inputs is not None:
        for number, inputs in enumerate(job.samples, 1):
            source = f"--inputs number {number}" if number > 1 else "--inputs"
            yield _repeatable(runner, (source, inputs | frozen, runner.run(inputs | frozen)))
            sampled.append({name: array.shape for name, array in (inputs | frozen).items()})
        own, flat = job.inputs | frozen, all(map(_flat, job.samples))
        varied = {n: a for n, a in own.items() if a.size > 1 and not blankness([a])} | frozen
        plan = [(point, style, own) for point, style in RANDOM_SAMPLES[2:]]
        plan += [(point, style, varied) for point, style in RANDOM_SAMPLES if flat]

    ports, profile, refusals = inputs_of(job.original), attempt.conversion.profile, {}
    for point, style, values in plan:
        invented = len(values) < len(ports)
        try:
            shapes, given = feeds_at(ports, profile, point, attempt.build.shape_inputs, values)
            if not invented and shapes in sampled:
                continue
            if point == "max" and sampled and too_large(shapes.values()):
                notes.append("the profile's largest shapes were too large to compare on the CPU")
                nearer = {name: span.within_twice_opt() for name, span in profile.items()}
                shapes, given = feeds_at(ports, nearer, point, attempt.build.shape_inputs, values)
                if too_large(shapes.values()):
                    continue
            given = _without_stale_indices(job, given, shapes) | frozen
            kept = {*frozen, *attempt.build.shape_inputs}
            feeds, outputs = accepted_sample(job.original, runner, shapes, given, style, kept)
            if invented and not style.positive and not _all_finite(outputs):
                positive = replace(style, positive=True)
                second = accepted_sample(job.original, runner, shapes, given, positive)
                feeds, outputs = second if _all_finite(second[1]) else (feeds, outputs)
        except CannotRun as error:
            refusals[point] = refusal_at(point, error)
            last = error
            continue
        sampled.append(shapes)
        source = f"seed {style.seed}" if invented else "--inputs, resized"
        yield _repeatable(runner, (source, feeds, outputs))
    if not sampled:
        raise last
    notes += refusals.values() if profile else ()


def _without_stale_indices(job: Job, given: Tensors, shapes: Mapping[str, Shape]) -> Tensors:
    """Repeated, a small graph's edges would all meet in the first few nodes of a large one."""
    own = {name: array.shape for name, array in (job.inputs or {}).items()}
    stale = {
        value.name
        for value in input_values(job.original)
        if value.name in own and own[value.name] != shapes[value.name]
        if not np.array_equal(index_limit(value, own), index_limit(value, shapes))  # type: ignore[arg-type]
    }
    return {name: array for name, array in given.items() if name not in stale}


def _all_finite(outputs: Tensors) -> bool:
    return all(np.isfinite(array).all() for array in outputs.values() if array.dtype.kind == "f")


def _repeatable(runner: CpuModel, sample: Sample) -> Sample:
    _, feeds, outputs = sample
    try:
        again = runner.run(feeds)
    except CannotRun as error:
        raise NoReference(f"the original model runs only some of the time ({error})") from error
    for name, first in outputs.items():
        if not compare(name, again[name], first, REPEATABLE, "cpu", "").matches:
            raise NoReference(
                f"the original model disagrees with itself: `{name}` changes from run to run; "
                "give --inputs that turn its randomness off, or export it without random ops"
            )
    return sample


def _case(attempt: Attempt, sample: Sample, names: Sequence[str]) -> Case:
    source, inputs, outputs = sample
    outputs = {name: outputs[name] for name in names}
    for edit in attempt.edits:
        outputs = edit.adapt_outputs(outputs)
    inputs = attempt.adapted(inputs)
    shapes = ", ".join(f"{name}={format_shape(array.shape)}" for name, array in inputs.items())
    return Case(f"{shapes or 'no inputs'} ({source})", inputs, outputs)


def _response(cases: Sequence[Case], output: str) -> float | None:
    inputs, values = [case.inputs for case in cases], [case.expected[output] for case in cases]
    if any(_same_shapes(a, b) and not _same(a, b) for a in inputs for b in inputs):
        return response(values)
    # With one sample for each shape, its elements stand in for other samples.
    return response([values[0], np.roll(values[0], 1)]) or None


def _inertia(cases: Sequence[Case], output: str, moves_by: float | None) -> str | None:
    values = [case.expected[output] for case in cases]
    return blankness(values) or ("the same" if moves_by == 0 else None)


def _same_shapes(first: Tensors, second: Tensors) -> bool:
    return all(array.shape == second[name].shape for name, array in first.items())


def _same(some: Tensors, others: Tensors) -> bool:
    return all(np.array_equal(array, others.get(name, ())) for name, array in some.items())
