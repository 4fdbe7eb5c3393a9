"""Wrong rewrites that no sample of the whole model shows, and right ones that none can prove."""

from dataclasses import replace

import numpy as np
import onnx_ir as ir
import pytest

from tests.remedies.proving import approves, job_for, proof_of, repaired, with_model
from tests.remedies.refused_models import REFUSED
from tests.remedies.support import noise, parse
from trtdoctor.core.shapes import Range
from trtdoctor.graph import model_file
from trtdoctor.graph.rewriting import rewrite_nodes
from trtdoctor.numerics.regions import Side
from trtdoctor.remedies.base import Edit, GraphRemedy
from trtdoctor.repair.proof import prove


def rewriting(op, rewrite):
    def apply(model, fault):
        return Edit(rewrite_nodes(model, {op: lambda b, n: [rewrite(b, *n.inputs)]}, "others"))

    return GraphRemedy("a-test", "", "exact", apply)


SINE = rewriting("Tanh", lambda b, x: b.Sin(x))
SIGMOID = rewriting("Tanh", lambda b, x: b.Sub(b.Mul(b.Sigmoid(b.Mul(x, 2)), 2), 1))
NUMBERS = {"big": np.float32(1e4), "none": 0}
HIDING_PLACES = {
    "behind a dead layer": "t = Tanh(x) s = Sub(t, big) dead = Relu(s) y = Add(dead, x)",
    "after a layer that starves it": "small = Div(x, big) t = Tanh(small) y = Add(t, x)",
    "in a branch of a branch": """s = ReduceSum<keepdims=0>(x) on = Greater(s, big) y = If(on) <
        then_branch = rare () => (float[8] a) { a = If(on) <
            then_branch = rarer () => (float[8] c) { c = Tanh(x) },
            else_branch = never () => (float[8] d) { d = Abs(x) }> },
        else_branch = usual () => (float[8] b) { b = Neg(x) }>""",
    "in a loop that never runs": """y = Loop(none, "", x) <
        body = step (int64 i, bool go, a) => (bool on, b) { on = Identity(go) b = Tanh(a) }>""",
}


@pytest.mark.parametrize("place", HIDING_PLACES)
def test_a_rewrite_is_judged_wherever_it_hides(cpu, tmp_path, place):
    model = parse(f"(float[8] x) => (float[8] y) {{ {HIDING_PLACES[place]} }}", **NUMBERS)
    wrong = proof_of(model, cpu, tmp_path, SINE)
    assert all(comparison.matches for comparison in wrong.comparisons)
    assert "by a-test differs from the original" in wrong.wrong
    assert [rewrite.status for rewrite in wrong.rewrites] == ["wrong"]
    assert approves(proof_of(model, cpu, tmp_path, SIGMOID))


NEARLY_RIGHT = {
    "up to a threshold": (
        "(float[64] x) => (y) { y = Min(x, top) }",
        rewriting("Min", lambda b, x, top: x),
    ),
    "but for equal values": (
        "(float[64] x) => (y) { y = ArgMax(x) }",
        rewriting("ArgMax", lambda b, x: b.ArgMax(x, select_last_index=1)),
    ),
    "but for the last digit": (
        "(float[64] x) => (y) { y = ArgMax(x) }",
        rewriting("ArgMax", lambda b, x: b.ArgMax(b.Add(x, 64))),
    ),
    "but for negative indices": (
        "(float[9] x, int64[20] i) => (y) { y = Gather(x, i) }",
        rewriting("Gather", lambda b, x, i: b.Gather(x, b.Abs(i))),
    ),
    "but for an empty mask": (
        "(bool[64] m, float[64] x) => (y) { y = Where(m, x, top) }",
        rewriting(
            "Where",
            lambda b, m, x, top: b.Mul(b.Where(m, x, top), b.ReduceMax(b.Where(m, 1.0, 0.0))),
        ),
    ),
    "for up to 4,096 indices": (
        '(float[9] x, int64[E] i, float[E] v) => (y) { y = ScatterElements<reduction="add">(x, i, v) }',
        rewriting(
            "ScatterElements",
            lambda b, x, *rest: b.ScatterElements(
                x, *(b.slice(each, 0, 0, 4096) for each in rest), reduction="add"
            ),
        ),
    ),
    "while two sizes are equal": (
        "(float[H,W] x) => (y) { y = Transpose(x) }",
        rewriting("Transpose", lambda b, x: b.Reshape(b.Transpose(x), b.Shape(x))),
    ),
}


@pytest.mark.parametrize("kind", NEARLY_RIGHT)
def test_a_rewrite_that_is_right(cpu, tmp_path, kind):
    text, remedy = NEARLY_RIGHT[kind]
    proof = proof_of(parse(text, top=np.float32(900)), cpu, tmp_path, remedy)
    assert all(comparison.matches for comparison in proof.comparisons)
    assert "differs from the original" in proof.wrong


def test_a_quantized_lstm_must_round_its_state_as_the_original_does(cpu, tmp_path):
    case = REFUSED["quantized recurrence"]
    job = job_for(case.model, cpu, tmp_path, case.inputs)
    attempt = repaired(job, case.remedy)
    assert approves(prove(job, attempt))
    model = model_file.load(attempt.conversion.model)
    *_, rounding = (node for node in model.graph.all_nodes() if node.op_type == "Round")
    assert rounding.graph is not model.graph
    rounding.op_type = "Floor"
    assert "differs from the original" in prove(job, with_model(job, attempt, model)).wrong


def test_attention_is_proved_on_a_step_with_a_roomy_cache(cpu, tmp_path):
    case = REFUSED["grouped attention"]
    job = job_for(case.model, cpu, tmp_path, case.inputs)
    attempt = repaired(job, case.remedy)
    model = model_file.load(attempt.conversion.model)
    subtractions = (node for node in model.graph if node.op_type == "Sub")
    start = next(node for node in subtractions if node.successors()[0].op_type == "Where")
    start.op_type = "Max"  # the new tokens start at the end, and not before it
    assert "differs from the original" in prove(job, with_model(job, attempt, model)).wrong


def test_sizes_are_varied_even_where_only_large_ones_run(cpu, tmp_path):
    model = parse(
        """(float[1,1,W] x) => (y) {
            s = Shape(x) d = Div(s, k) t = Mul(d, k) y = Resize<mode="linear">(x, "", "", t)
        }""",
        k=[1, 1, 128],
    )
    dropped = rewriting("Resize", lambda b, x, *_: x)
    assert (
        "the shape of `y`" in proof_of(model, cpu, tmp_path, dropped, sizes=(128, 256, 512)).wrong
    )


def test_an_input_too_small_for_the_window_condemns_no_rewrite(cpu, tmp_path):
    model = parse("(float[1,1,W] x) => (y) { y = MaxPool<kernel_shape=[3], dilations=[4]>(x) }")
    assert approves(proof_of(model, cpu, tmp_path, "dilated-pooling", sizes=(16, 32, 64)))


def test_a_rewrite_that_nothing_exercises_is_not_proved(cpu, tmp_path):
    model = parse("(float[8] x) => (y) { zero = Sub(x, x) y = Add(x, zero) }")
    proof = proof_of(model, cpu, tmp_path, rewriting("Sub", lambda b, x, _: b.Mul(x, 0)))
    assert "the rewrite of `zero` by a-test is not proved: no sample exercised it" in proof.untested
    assert [rewrite.status for rewrite in proof.rewrites] == ["unproved"]


def test_like_regions_are_proved_once_and_an_odd_one_is_not_among_them(cpu, tmp_path, rng):
    body = " ".join(f"t{i + 1} = MatMul(t{i}, w{i})" for i in range(4))
    weights = {f"w{i}": noise(rng, 8, 8) for i in range(4)}
    model = parse(f"(float[2,8] t0) => (t4) {{ {body} }}", **weights)
    (one,) = proof_of(
        model, cpu, tmp_path, rewriting("MatMul", lambda b, *xs: b.Gemm(*xs))
    ).rewrites
    assert (one.status, one.nodes) == ("proved", ("t1", "t2", "t3", "t4"))
    odd = rewriting("MatMul", lambda b, x, w: b.Gemm(x, w, transB=int(w.name == "w2")))
    assert "the rewrite of `t3`" in proof_of(model, cpu, tmp_path, odd).wrong


def test_new_nodes_may_read_what_came_before_an_old_one(cpu, tmp_path):
    model = parse("(float[8] x) => (y, n) { n = Neg(x) y = Abs(n) }")
    skipping = rewriting("Abs", lambda b, n: b.Abs(n.producer().inputs[0]))
    assert approves(proof_of(model, cpu, tmp_path, skipping))


def test_sizes_that_inference_cannot_find_are_taken_from_the_model(cpu, tmp_path, rng):
    model = parse(
        "(float[N,24] x, int64[2] to) => (y) { r = Reshape(x, to) y = LayerNormalization(r, w) }",
        w=noise(rng, 12),
    )
    inputs = {"x": noise(rng, 3, 24), "to": np.int64([-1, 12])}
    (rewrite,) = proof_of(model, cpu, tmp_path, "layer-normalization", inputs=inputs).rewrites
    assert rewrite.status == "proved"
    assert rewrite.samples > 5


def test_an_operator_with_no_runtime_is_left_to_the_users_reference(cpu, tmp_path, rng):
    model, x = parse("(float[8] x) => (y) { y = Squash(x) }"), noise(rng, 8)
    files = {"inputs": {"x": x}, "reference": {"y": np.tanh(x)}}
    proof = proof_of(model, cpu, tmp_path, rewriting("Squash", lambda b, x: b.Tanh(x)), **files)
    assert approves(proof)
    assert "was compared only as a part of the whole model" in " ".join(proof.notes)


def test_every_file_of_inputs_is_compared(cpu, tmp_path, rng):
    def clipped(model, fault):
        model.graph[0].op_type = "Abs"
        return Edit(())

    job = job_for(parse("(float[8] x) => (y) { y = Relu(x) }"), cpu, tmp_path)
    job = replace(job, samples=({"x": abs(noise(rng, 8))}, {"x": noise(rng, 8)}))
    proof = prove(job, repaired(job, GraphRemedy("a-test", "", "interface", clipped)))
    found = [(comparison.inputs, comparison.matches) for comparison in proof.comparisons]
    assert found == [("x=8 (--inputs)", True), ("x=8 (--inputs number 2)", False)]


@pytest.mark.parametrize("guessed", [False, True])
@pytest.mark.parametrize(("most", "runs"), [(7, False), (8, True)])
def test_a_profile_that_runs_at_no_size_is_no_success(cpu, tmp_path, guessed, most, runs):
    job = job_for(parse("(float[N] x) => (y) { y = Reshape(x, to) }", to=[-1, 4]), cpu, tmp_path)
    attempt = repaired(job)
    profile = {"x": Range((1,), (5,), (most,), guessed)}
    proof = prove(job, replace(attempt, conversion=replace(attempt.conversion, profile=profile)))
    assert (proof.wrong is None) == runs
    assert runs or "runs at none of the" in proof.wrong


def test_inputs_that_the_original_refuses_are_named(cpu, tmp_path, rng):
    job = job_for(parse("(float[N] x) => (y) { y = Reshape(x, to) }", to=[-1, 4]), cpu, tmp_path)
    job = replace(job, samples=({"x": noise(rng, 8)}, {"x": noise(rng, 7)}))
    attempt = repaired(job)
    profile = {"x": Range((4,), (8,), (8,), False)}
    proof = prove(job, replace(attempt, conversion=replace(attempt.conversion, profile=profile)))
    assert [note.partition(" (")[0] for note in proof.notes] == [
        "the original model fails on --inputs number 2"
    ]


def test_stale_annotations_do_not_reach_a_remedy(cpu, tmp_path):
    model = parse("(float[N,4] x) => (float[1,4] y) <float[1,4] r> { r = Relu(x) y = Tanh(r) }")
    seen = []
    spy = rewriting("Tanh", lambda b, r: seen.append(r.shape) or b.Tanh(r))
    repaired(job_for(model, cpu, tmp_path), spy)
    assert seen == [ir.Shape(["N", 4])]


def test_a_result_of_an_if_that_is_zeros_by_design_needs_no_sample_to_move_it():
    """torch's `scatter_reduce` passes its zeros and its updates through one If."""
    model = parse(
        """(float[N] x) => (float[N] start, float[N] updates) {
            size = Shape(x) zeros = ConstantOfShape(size) rank = Size(size) flat = Equal(rank, one)
            start, updates = If(flat) <
                then_branch = a () => (float[N] z, float[N] u) { z = Identity(zeros) u = Neg(x) },
                else_branch = b () => (float[N] w, float[N] v) { w = Neg(zeros) v = Abs(x) }>
        }""",
        one=1,
    )
    side = Side(ir.from_proto(model))
    assert [value in side.moved for value in side.model.graph.outputs] == [False, True]
