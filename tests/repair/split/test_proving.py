from types import SimpleNamespace

import numpy as np
import pytest

from tests.models import weights
from trtdoctor.numerics.compare import Tolerance
from trtdoctor.repair.reference import Case
from trtdoctor.repair.split.pipeline import Run
from trtdoctor.repair.split.proving import PipelineProof, on_gpu

FOUND = {"boxes": weights(20, 4) * 50, "labels": np.arange(20) % 3}
OTHERS = {"boxes": FOUND["boxes"] + 9, "labels": FOUND["labels"]}


def judged(*outputs, selects=True, ran_on="tensorrt", doubt=None):
    """The proof for a pipeline that gave these outputs, where `FOUND` was expected each time."""
    run = Run(list(outputs), [[ran_on]] * len(outputs), 1.0)
    pipeline = SimpleNamespace(
        run=lambda *_, **__: run, pieces=[SimpleNamespace(build=True, comparisons=(), doubt=doubt)]
    )
    job = SimpleNamespace(request=SimpleNamespace(progress=lambda message: None))
    cases = [Case(f"sample {number}", {}, FOUND) for number in range(len(outputs))]
    return on_gpu(job, pipeline, cases, Tolerance(1e-2), PipelineProof(), selects)


def test_the_same_detections_in_another_order_agree():
    proof = judged({name: array[:0:-1] for name, array in FOUND.items()})
    assert not (proof.wrong or proof.doubt or proof.notes)


@pytest.mark.parametrize(
    "outputs",
    [
        OTHERS,
        {"boxes": FOUND["boxes"][::-1], "labels": FOUND["labels"]},
        {n: a[:9] for n, a in FOUND.items()},
    ],
    ids=["other boxes", "boxes that lost their labels", "half of them"],
)
def test_other_detections_prove_nothing(outputs):
    assert judged(outputs).doubt


def test_a_tipped_selection_is_told_and_needs_more_samples_that_agree():
    proof = judged(FOUND, FOUND, OTHERS)
    assert not (proof.wrong or proof.doubt)
    assert "1 of 3 samples" in proof.notes[0] and "1 of 3 samples" in proof.tipped
    assert judged(FOUND, OTHERS).doubt


def test_with_no_selection_to_blame_a_difference_is_a_mismatch():
    assert "`boxes` differs" in judged(FOUND, OTHERS, selects=False).wrong


def test_with_a_stage_in_doubt_every_sample_must_agree():
    proof = judged(FOUND, FOUND, doubt="it rounds")
    assert (proof.doubt, proof.notes) == (None, ("between two stages, it rounds",))
    assert judged(FOUND, FOUND, OTHERS, doubt="it rounds").doubt == "it rounds"
    unselected = judged(OTHERS, selects=False, doubt="it rounds")
    assert (unselected.wrong, unselected.doubt) == (None, "it rounds")


def test_an_engine_that_never_ran_is_not_proved():
    assert judged(FOUND, ran_on="onnxruntime").doubt
