"""What a GPU's rounding may excuse, and what a guessed profile may leave out."""

from dataclasses import replace

import numpy as np
import pytest

from tests.models import parse, run, weights
from tests.repair.precision.support import rules


def tampering(stand_in, change):
    """The engine gives `change(y)` in place of `y`."""
    run_engine = stand_in.run

    def tampered(*arguments):
        execution = run_engine(*arguments)
        outputs = tuple(each | {"y": change(each["y"])} for each in execution.outputs)
        return replace(execution, outputs=outputs)

    stand_in.run = tampered


def routed():
    """Each row takes the entry of a table that its largest score names."""
    model = parse(
        """(float[8192, 64] x) => (float[8192, 4] y) {
            scores = MatMul(x, w) best = ArgMax<axis=1, keepdims=0>(scores) y = Gather(table, best)
        }""",
        w=weights(64, 64),
        table=weights(64, 4),
    )
    return model, {"x": weights(8192, 64)}


def test_a_few_tipped_choices_are_proved_and_told(stand_in, tmp_path):
    stand_in.uses_tf32 = True
    model, inputs = routed()
    result = run(model, tmp_path, inputs=inputs, require_gpu=True)
    assert (result.verdict, rules(result)) == ("not-needed", [])
    assert "% of the values differ" in result.headline


@pytest.mark.parametrize("rows", [100, 4000])
def test_more_wrong_values_than_rounding_tips_are_not_proved(rows, stand_in, tmp_path):
    tampering(stand_in, lambda y: np.vstack([y[:rows] + 0.5, y[rows:]]))
    model, inputs = routed()
    assert run(model, tmp_path, inputs=inputs, require_gpu=True).verdict == "mismatch"


def test_one_tipped_choice_does_not_excuse_an_engine_that_is_wrong_throughout(stand_in, tmp_path):
    tampering(stand_in, lambda y: y + 0.5)
    model, inputs = routed()
    assert run(model, tmp_path, inputs=inputs).verdict == "mismatch"


def test_a_long_sum_may_round_more_than_a_short_one_moves(stand_in, tmp_path):
    tampering(stand_in, lambda y: y * 1.004)
    model = parse(
        "(float[n, 16] x) => (float[16] y) {m = MatMul(x, w) y = ReduceSum<keepdims=0>(m, rows)}",
        w=weights(16, 16),
        rows=[0],
    )
    inputs, shapes = {"x": weights(2, 16)}, "x:1x16:2x16:4000x16"
    assert run(model, tmp_path, inputs=inputs, shapes=shapes).verdict == "verified"


def test_a_resized_sample_gets_indices_for_its_own_size(stand_in, tmp_path):
    run_engine, largest = stand_in.run, []

    def watched(conversion, build, samples, log):
        largest.extend(sample["i"].max() for sample in samples)
        return run_engine(conversion, build, samples, log)

    stand_in.run = watched
    model = parse("(float[n] x, int64[e] i) => (float[e] y) {y = Gather(x, i)}")
    inputs = {"x": weights(4), "i": np.array([0, 3, 1])}
    run(model, tmp_path, inputs=inputs, shapes="x:4:4:1000,i:3:3:1000")
    assert max(largest) > 900


@pytest.mark.parametrize(
    ("is_wrong", "shapes", "verdict", "sizes"),
    [
        (lambda rows: rows > 3, None, "verified", (1, 3)),
        (lambda rows: rows < 3, None, "verified", (3, 4)),
        (lambda rows: rows == 3, None, "mismatch", None),
        (lambda rows: rows > 3, "x:1x8:3x8:4x8", "mismatch", None),
    ],
    ids=["a guessed max", "a guessed min", "the user's inputs", "the user's max"],
)
def test_only_a_guessed_size_is_left_out(is_wrong, shapes, verdict, sizes, stand_in, tmp_path):
    tampering(stand_in, lambda y: y + is_wrong(len(y)))
    model = parse("(float[batch, 8] x) => (float[batch, 8] y) {y = Tanh(x)}")
    result = run(model, tmp_path, inputs={"x": weights(3, 8)}, shapes=shapes)
    assert result.verdict == verdict
    assert any("leaves that size out" in note for note in result.notes) == bool(sizes)
    if sizes:
        assert (result.profile[0].min[0], result.profile[0].max[0]) == sizes
