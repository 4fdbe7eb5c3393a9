import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

from benchmarks.precision import planted
from tests.models import parse, remedies, run, weights
from tests.repair.precision.support import cast_whole, rules


def fuse_wrongly(model):
    """Sigmoid into Mul, unless the tensor between them is an output."""
    for node in model.graph:
        readers = [each.op_type for each in node.successors()]
        if (
            node.op_type == "Sigmoid"
            and readers == ["Mul"]
            and not node.outputs[0].is_graph_output()
        ):
            node.op_type = "Tanh"


@pytest.mark.parametrize(("allow", "verdict"), [((), "mismatch"), (("interface",), "verified")])
def test_a_wrong_fusion_is_cut_out_and_broken(allow, verdict, stand_in, tmp_path):
    stand_in.miscompile = fuse_wrongly
    model = planted.build("conv_healthy")
    result = run(model, tmp_path, inputs=planted.sample(model, 0), allow=frozenset(allow))
    assert (result.verdict, rules(result)) == (verdict, ["engine-computes-wrongly"])
    assert result.findings[0].nodes == ("g_node", "s_node")
    assert "make `s` an output too" in result.findings[0].fixes[0].summary
    part, folder = onnx.load(result.subgraph), tmp_path / "out" / "wrong-part"
    assert [node.op_type for node in part.graph.node] == ["Sigmoid", "Mul"]
    (right,) = ReferenceEvaluator(part).run(None, dict(np.load(folder / "inputs.npz")))
    assert np.allclose(right, np.load(folder / "expected.npz")["g"], atol=1e-5)
    assert not np.allclose(right, np.load(folder / "engine.npz")["g"], atol=0.1)


@pytest.mark.parametrize("view", ["Flatten(a)", "Expand(a, same)"])
def test_a_fault_that_only_a_cut_brings_about_is_not_taken_for_the_models(view, stand_in, tmp_path):
    def miscompile(model):
        fuse_wrongly(model)
        for node in model.graph:
            ports = (*node.inputs[:1], *node.outputs)
            if ports[-1].name == "view" and all(value.is_graph_output() for value in ports):
                node.op_type = "Neg"
                node.resize_inputs(1)

    stand_in.miscompile = miscompile
    model = parse(
        f"""(float[4, 8] x) => (float[4, 8] y) {{
        a = Abs(x) view = {view} b = Cos(x) c = Sin(b) d = Sum(a, view, c)
        s = Sigmoid(d) y = Mul(s, x)
    }}""",
        same=[4, 8],
    )
    part = onnx.load(run(model, tmp_path).subgraph)
    assert [node.op_type for node in part.graph.node] == ["Sigmoid", "Mul"]


def test_a_kernel_that_is_wrong_only_in_fp16_is_kept_in_fp32(stand_in, tmp_path):
    def miscompile(model):
        for node in model.graph:
            if node.op_type == "Tanh" and node.inputs[0].dtype.name == "FLOAT16":
                node.op_type = "Sigmoid"

    stand_in.miscompile = miscompile
    model = planted.build("healthy")
    result = run(cast_whole(model), tmp_path, inputs=planted.sample(model, 0))
    assert (result.verdict, remedies(result)) == ("verified", ["mixed-precision"])
    assert result.findings[0].nodes == ("g_node",)


def cancelling_product():
    w = weights(256, 256)
    model = parse(
        "(float[256, 256] x) => (float[256, 256] y) {a = Add(x, big) bad = MatMul(a, w) y = MatMul(bad, v)}",
        big=np.float32(1000),
        w=w - w.mean(0),
        v=w.T,
    )
    return model, {"x": weights(256, 256)}


def test_tf32_is_named_and_turned_off(stand_in, tmp_path):
    stand_in.uses_tf32 = True
    model, inputs = cancelling_product()
    result = run(model, tmp_path, inputs=inputs)
    assert (result.verdict, rules(result)) == ("verified", ["tf32-rounding"])
    assert result.findings[0].nodes == ("bad",)
    assert "--noTF32" in result.command


@pytest.mark.gpu
def test_tf32_is_named_on_a_real_gpu(tmp_path):
    model, inputs = cancelling_product()
    result = run(model, tmp_path, inputs=inputs)
    assert (rules(result), result.findings[0].nodes) == (["tf32-rounding"], ("bad",))


@pytest.mark.parametrize(
    ("scale", "rule"), [(0.004, "quantizer-saturates"), (3, "quantizer-too-coarse"), (0.03, None)]
)
def test_an_unfit_quantizer_is_named_and_taken_out(scale, rule, stand_in, tmp_path):
    model = parse(
        """(float[8, 16] x) => (float[8, 16] y) {
            q = QuantizeLinear(x, scale, zero) d = DequantizeLinear(q, scale, zero) y = MatMul(d, w)
        }""",
        scale=np.float32(scale),
        zero=np.int8(0),
        w=weights(16, 16),
    )
    x = weights(8, 16)
    reference = {"reference": {"y": x @ weights(16, 16)}} if rule else {}
    result = run(model, tmp_path, inputs={"x": x}, **reference)
    assert [(f.rule, f.nodes) for f in result.findings] == [(rule, ("q", "d"))] * bool(rule)
    assert result.verdict == ("verified" if rule else "not-needed")
