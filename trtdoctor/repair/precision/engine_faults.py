"""The model is right on the CPU and its engine is not: blame TF32, or else TensorRT itself."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import onnx_ir as ir

from trtdoctor.core.errors import Declined
from trtdoctor.core.events import Fields, Observation
from trtdoctor.core.results import Fidelity
from trtdoctor.graph import model_file
from trtdoctor.graph.outline import name_of
from trtdoctor.graph.rewriting import prepare
from trtdoctor.knowledge.trtexec import TrtexecCommand
from trtdoctor.numerics.precision.error import worst
from trtdoctor.numerics.precision.formats import FP16, key
from trtdoctor.numerics.precision.simulator import Simulator
from trtdoctor.numerics.precision.tf32 import sensitive_products
from trtdoctor.numerics.precision.widening import Widened, widen
from trtdoctor.remedies.base import Edit
from trtdoctor.remedies.options.optimization_profile import narrowest
from trtdoctor.remedies.precision.narrowing import narrowed
from trtdoctor.repair.precision.proving import REMEDY
from trtdoctor.repair.precision.review import Review
from trtdoctor.repair.precision.wrong_part import WrongPart, smallest_wrong_part
from trtdoctor.repair.proof import prove
from trtdoctor.repair.reference import Case, NoReference, reference_with_gaps
from trtdoctor.runtime.conversion import Conversion
from trtdoctor.runtime.cpu import CannotRun

_WayRound = tuple[tuple[str, Fidelity], Conversion, Edit]
_EXPLAINS = 0.25  # of the engine's error; two roundings of one kind seldom differ by more


def locate(review: Review) -> None:
    proof = review.proved[1]
    if proof.gpu and (proof.wrong or proof.doubt) and not review.findings:
        with contextlib.suppress(Declined, CannotRun, NoReference):
            _locate(review)


def _locate(review: Review) -> None:
    job, (attempt, proof) = review.job, review.proved
    job.request.progress("looking for where the engine goes wrong")
    cases = reference_with_gaps(job, attempt).cases
    if _cured_by_fewer_sizes(review, cases):
        return
    samples = [case.inputs for case in cases]
    log = job.log_path(f"{attempt.number:02}-run-again")
    execution = job.backend.run(attempt.conversion, attempt.build, samples, log)
    if execution is None:
        return
    wide = widen(model_file.load(attempt.conversion.model))
    simulator = Simulator(wide.model, samples, job.cpu, job.scratch)
    pairs = zip(execution.outputs, simulator.run(wide.plan), strict=True)
    errors = [worst([actual], [expected]) for actual, expected in pairs]
    error = max(errors)
    if not proof.wrong and error <= FP16.allowed:
        return
    if products := sensitive_products(simulator, wide.plan, _EXPLAINS * error):
        logged = (attempt.conversion.logged or TrtexecCommand()).set("noTF32")
        way: _WayRound = (
            ("no-tf32", "exact"),
            replace(attempt.conversion, logged=logged),
            Edit(("turned TF32 off",)),
        )
        fields: Fields = {"error": f"{error:.1%}", "cured": _cures(review, way)}
        review.report(
            [Observation("tf32_error", fields, tuple(map(name_of, products)))], wide.model
        )
    elif proof.wrong and (part := smallest_wrong_part(job, attempt, samples[errors.index(error)])):
        review.subgraph = str(part.model)
        cure = next((way for way in _ways_round(review, wide, part) if _cures(review, way)), None)
        review.report([part.observation(cure[0][0] if cure else "")], wide.model)


def _cured_by_fewer_sizes(review: Review, cases: Sequence[Case]) -> bool:
    """Nobody asked for a guessed size, and the model may not even be defined there."""
    attempt, proof = review.proved
    profile = attempt.conversion.profile
    labels = {each.inputs for each in proof.comparisons if not each.matches}
    wrong = [case for case in cases if case.label in labels]
    if not wrong or attempt.build.shape_inputs or not all(s.guessed for s in profile.values()):
        return False
    situation = review.job.situation(attempt)
    needed = {name: narrowest(situation, name, span) for name, span in profile.items()}
    if any(all(span.covers(case.inputs[n].shape) for n, span in needed.items()) for case in wrong):
        return False
    shapes = [(case.inputs[name].shape, span) for case in wrong for name, span in needed.items()]
    too_small = any(np.less(shape, span.min).any() for shape, span in shapes)
    too_large = any(np.greater(shape, span.max).any() for shape, span in shapes)
    fewer = {
        name: replace(
            span,
            min=needed[name].min if too_small else span.min,
            max=needed[name].max if too_large else span.max,
        )
        for name, span in profile.items()
    }
    changes = [f"`{name}`: {span} (a guess)" for name, span in fewer.items()]
    edit = Edit(("left out guessed sizes at which the engine is wrong", *changes))
    conversion = replace(attempt.conversion, profile=fewer)
    if not _cures(review, (("optimization-profile", "exact"), conversion, edit)):
        return False
    review.notes.append(
        f"the engine differed from the model at {wrong[0].label}, so the profile leaves that size "
        "out; if you need it, give it with --shapes, and verify will look for the cause"
    )
    return True


def _ways_round(review: Review, wide: Widened, part: WrongPart) -> Iterator[_WayRound]:
    """The builder times its kernels anew in each build, so a second one can avoid a faulty one."""
    conversion = review.proved[0].conversion

    def saved(model: ir.Model) -> Conversion:
        path = review.new_folder() / "repaired.onnx"
        model_file.save(model, path)
        return replace(conversion, model=path)

    keys = set(map(key, part.nodes))
    if keys & wide.plan.keys():
        plan = {name: narrow for name, narrow in wide.plan.items() if name not in keys}
        edit = Edit(("kept the nodes that the engine gets wrong in FP32",))
        yield REMEDY, saved(narrowed(wide.model, plan, wide.ports)), edit
    if name := part.inner_tensor:
        model = model_file.load(conversion.model)
        prepare(model)
        model.graph.outputs.append(ir.convenience.create_value_mapping(model.graph)[name])
        edit = Edit((f"made `{name}` an output too, which breaks the fusion",), exposed=(name,))
        yield ("break-fusion", "interface"), saved(model), edit
    yield ("rebuild", "exact"), conversion, Edit(("changed nothing",))


def _cures(review: Review, way: _WayRound) -> bool:
    """A cure becomes the result, unless it needs a consent that was not given."""
    remedy, conversion, edit = way
    attempt = review.rebuild(review.proved[0], conversion, remedy, edit)
    if attempt.faults:
        return False
    proof = prove(review.job, attempt)
    if proof.wrong or proof.doubt or proof.untested or not proof.gpu:
        return False
    if remedy[1] != "interface" or "interface" in review.job.request.allow:
        review.search.proved = attempt, proof
    return True
