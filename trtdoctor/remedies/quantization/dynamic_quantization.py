"""Integer and asymmetric quantization, mimicked in float with the same rounding.

Dequantizing the weights alone would be simpler, but that is another model with other outputs.
"""

from contextlib import suppress

import numpy as np
import onnx_ir as ir

from trtdoctor.core.errors import Declined, NothingToDo
from trtdoctor.graph.builder import FLOAT, Builder
from trtdoctor.graph.rewriting import (
    Rewrite,
    find_nodes,
    op_types,
    prepare,
    qualified,
    rewrite_nodes,
    tidy,
)
from trtdoctor.graph.values import attribute, dtype_of, operands, rank_of
from trtdoctor.remedies.base import Edit, Fault, GraphRemedy
from trtdoctor.remedies.helpers import qlinear, retyping
from trtdoctor.remedies.helpers.contrib_attention import attention
from trtdoctor.remedies.helpers.packed_weights import (
    dequantize_weights,
    gather_block_quantized,
    matmul_bnb4,
    matmul_n_bits,
)
from trtdoctor.remedies.helpers.quantized_lstm import rounding_lstm

# Marks the Sub of an 8-bit number's zero point with the middle of its range, for `keep-int8`.
MIDDLE = "trtdoctor.middle"

_T = ir.DataType
_QUANTIZED = (_T.UINT8, _T.INT8, _T.UINT16, _T.INT16)
_FOUR_BITS = (_T.INT4, _T.UINT4)


def _on_axis(b: Builder, parameter: ir.Value, data: ir.Value, axis: int) -> ir.Value:
    """A scale or zero point in float, shaped so that a vector of them lies along `axis`."""
    parameter = b.cast(parameter, FLOAT)
    if parameter.shape is None or len(parameter.shape) != 1:
        return parameter
    if parameter.shape[0] == 1:
        return b.reshape(parameter, [])
    return b.along(parameter, 0, -1 - axis if axis < 0 else rank_of(data) - 1 - axis)


def _centred(b: Builder, data: ir.Value, zero: ir.Value | None, axis: int) -> ir.Value:
    return _less_zero(b, data, zero and _on_axis(b, zero, data, axis))


def _less_zero(b: Builder, data: ir.Value, zero: ir.Value | None) -> ir.Value:
    dtype = dtype_of(data)
    if dtype not in (*_QUANTIZED, _T.INT32):
        raise Declined(f"{dtype.name.lower()} has no rewrite")
    result = b.Sub(b.cast(data, FLOAT), zero or 0)
    if dtype.bitwidth == 8 and (node := result.producer()):
        node.metadata_props[MIDDLE] = "0" if dtype.is_signed() else "128"
    return result


def _rounded(b: Builder, scaled: ir.Value, zero: ir.Value | None, dtype: ir.DataType) -> ir.Value:
    if dtype not in _QUANTIZED:
        raise Declined(f"{dtype.name.lower()} has no rewrite")
    limits, whole = np.iinfo(dtype.numpy()), b.Round(scaled)
    shifted = b.Add(whole, b.cast(zero, FLOAT)) if zero else whole
    return retyping.narrowed(b, b.Min(b.Max(shifted, limits.min), limits.max), dtype)


def _quantize_by_range(b: Builder, x: ir.Value) -> list[ir.Value]:
    # Unflattened, TensorRT-RTX can fuse the two reductions into a kernel that fails at most sizes.
    flat = b.Reshape(x, [-1])
    low, high = b.Min(b.ReduceMin(flat, keepdims=0), 0), b.Max(b.ReduceMax(flat, keepdims=0), 0)
    scale = b.Where(b.Equal(high, low), 1, b.Div(b.Sub(high, low), 255))
    zero = _rounded(b, b.Neg(b.Div(low, scale)), None, _T.UINT8)
    return [_rounded(b, b.Div(x, scale), zero, _T.UINT8), scale, zero]


def _product(
    b: Builder, left: ir.Value, right: ir.Value, zeros: tuple[ir.Value | None, ir.Value | None]
) -> ir.Value:
    return b.MatMul(_centred(b, left, zeros[0], -2), _centred(b, right, zeros[1], -1))


def _convolution(
    b: Builder, node: ir.Node, x: ir.Value, w: ir.Value, zeros: tuple[ir.Value, ir.Value]
) -> ir.Value:
    attributes = {name: each.value for name, each in node.attributes.items()}
    return b.Conv(_centred(b, x, zeros[0], 1), _centred(b, w, zeros[1], 0), **attributes)


def _quantize(b: Builder, node: ir.Node) -> list[ir.Value]:
    x, scale, zero = operands(node, 3)
    scaled = b.Div(b.cast(x, FLOAT), _spread(b, node, scale))
    return [_rounded(b, scaled, zero and _spread(b, node, zero), dtype_of(node.outputs[0]))]


def _dequantize(b: Builder, node: ir.Node) -> list[ir.Value]:
    x, scale, zero = operands(node, 3)
    if x.dtype in _FOUR_BITS:
        return dequantize_weights(b, node)
    result = b.Mul(_less_zero(b, x, zero and _spread(b, node, zero)), _spread(b, node, scale))
    return [b.cast(result, dtype_of(node.outputs[0]))]


def _spread(b: Builder, node: ir.Node, parameter: ir.Value) -> ir.Value:
    """A scale or zero point of Q or DQ, so that it broadcasts to the data."""
    x, axis = operands(node, 1)[0], attribute(node, "axis", 1)
    if block := attribute(node, "block_size"):
        blocks = b.Div(b.arange(b.size(x, axis)), block)
        return b.Gather(b.cast(parameter, FLOAT), blocks, axis=axis)
    return _on_axis(b, parameter, x, axis)


def _rounded_by_range(b: Builder, x: ir.Value) -> ir.Value:
    whole, scale, zero = _quantize_by_range(b, x)
    return b.Mul(_centred(b, whole, zero, 0), scale)


def _matmul_integer(b: Builder, node: ir.Node) -> list[ir.Value]:
    left, right, left_zero, right_zero = operands(node, 4)
    return [retyping.narrowed(b, _product(b, left, right, (left_zero, right_zero)), _T.INT32)]


def _conv_integer(b: Builder, node: ir.Node) -> list[ir.Value]:
    x, w, x_zero, w_zero = operands(node, 4)
    # A fast convolution algorithm may land just beside the whole number.
    return [retyping.narrowed(b, b.Round(_convolution(b, node, x, w, (x_zero, w_zero))), _T.INT32)]


def _qlinear_matmul(b: Builder, node: ir.Node) -> list[ir.Value]:
    left, left_scale, left_zero, right, right_scale, right_zero, scale, zero = operands(node, 8)
    factor = b.Mul(_on_axis(b, left_scale, left, -2), _on_axis(b, right_scale, right, -1))
    factor = b.Div(factor, _on_axis(b, scale, left, -2))
    scaled = b.Mul(_product(b, left, right, (left_zero, right_zero)), factor)
    return [_rounded(b, scaled, _on_axis(b, zero, left, -2), dtype_of(zero))]


def _qlinear_conv(b: Builder, node: ir.Node) -> list[ir.Value]:
    x, x_scale, x_zero, w, w_scale, w_zero, scale, zero, bias = operands(node, 9)
    total = b.Round(_convolution(b, node, x, w, (x_zero, w_zero)))
    if bias:
        total = b.Add(total, _on_axis(b, bias, w, 1))
    factor = b.Div(b.Mul(x_scale, _on_axis(b, w_scale, w, 1)), scale)
    return [_rounded(b, b.Mul(total, factor), zero, dtype_of(zero))]


def _scaled_product(b: Builder, *inputs: ir.Value) -> list[ir.Value]:
    left, right, left_scale, right_scale, left_zero, right_zero, bias = inputs
    factor = b.Mul(_on_axis(b, left_scale, left, -1), _on_axis(b, right_scale, right, -1))
    result = b.Mul(_product(b, left, right, (left_zero, right_zero)), factor)
    result = b.cast(result, dtype_of(right_scale))
    return [b.Add(result, bias) if bias else result]


def _dynamic_quantize_matmul(b: Builder, node: ir.Node) -> list[ir.Value]:
    x, right, right_scale, right_zero, bias = operands(node, 5)
    left, left_scale, left_zero = _quantize_by_range(b, x)
    return _scaled_product(b, left, right, left_scale, right_scale, left_zero, right_zero, bias)


def _quantized_attention(b: Builder, node: ir.Node) -> list[ir.Value]:
    x, w, bias, x_scale, w_scale, mask, x_zero, w_zero, past = operands(node, 9)
    x, w = (
        b.cast(b.Mul(_centred(b, whole, zero, -1), _on_axis(b, scale, whole, -1)), dtype_of(bias))
        for whole, scale, zero in ((x, x_scale, x_zero), (w, w_scale, w_zero))
    )
    node.resize_inputs(5)  # now those of Attention
    for index, value in enumerate((x, w, bias, mask, past)):
        node.replace_input_with(index, value)
    node.op_type = "Attention"
    return attention(b, node)


_REWRITES: dict[str, Rewrite] = {
    "DynamicQuantizeLinear": lambda b, node: _quantize_by_range(b, *operands(node, 1)),
    "QuantizeLinear": _quantize,
    "DequantizeLinear": _dequantize,
    "MatMulInteger": _matmul_integer,
    "ConvInteger": _conv_integer,
    "QLinearMatMul": _qlinear_matmul,
    "QLinearConv": _qlinear_conv,
    "com.microsoft::MatMulIntegerToFloat": lambda b, node: _scaled_product(b, *operands(node, 7)),
    "com.microsoft::DynamicQuantizeMatMul": _dynamic_quantize_matmul,
    "com.microsoft::MatMulNBits": matmul_n_bits,
    "com.microsoft::MatMulBnb4": matmul_bnb4,
    "com.microsoft::QAttention": _quantized_attention,
    "com.microsoft::GatherBlockQuantized": gather_block_quantized,
    "com.microsoft::DynamicQuantizeLSTM": lambda b, node: rounding_lstm(b, node, _rounded_by_range),
}


def _quantized_type(node: ir.Node) -> ir.DataType | None:
    return (node.outputs[0] if node.op_type == "QuantizeLinear" else operands(node, 1)[0]).dtype


def _is_native(node: ir.Node) -> bool:
    """Whether TensorRT itself runs it: symmetric Q/DQ, in int8, int4 or a narrow float."""
    if node.op_type not in ("QuantizeLinear", "DequantizeLinear"):
        return False
    dtype, zero = _quantized_type(node), operands(node, 3)[2]
    if dtype not in (_T.INT8, _T.INT4):
        return dtype not in (*_QUANTIZED, *_FOUR_BITS, _T.INT32)
    tensor = zero and ir.convenience.get_const_tensor(zero)
    return zero is None or (tensor is not None and not tensor.numpy().any())


def _is_bias(node: ir.Node) -> bool:
    return node.op_type == "DequantizeLinear" and operands(node, 1)[0].dtype == _T.INT32


def _left_to_tensorrt(model: ir.Model, fault: Fault) -> set[ir.Node]:
    """The Q/DQ nodes to keep, so that as much as possible still runs quantized."""
    nodes = find_nodes(model, lambda node: qualified(node) in _REWRITES)
    native = set(filter(_is_native, nodes))
    int8 = {node for node in native if _quantized_type(node) == _T.INT8}
    if fault.finding and len(native) == len(nodes):
        # TensorRT-RTX has no int8 convolution, and int4 only in some sizes of block.
        return {node for node in native - int8 if _quantized_type(node) != _T.INT4}
    # A Q/DQ pair that passes its tensor to an integer operator has to go with that operator.
    refused = set(nodes) - native
    for family in retyping.families(model, [_T.INT8]):
        touching = {node for value in family for node in (value.producer(), *value.consumers())}
        if touching & refused:
            native -= touching
    # Int8 weights gain nothing once the activations are in float.
    in_int8 = any(node.op_type == "QuantizeLinear" for node in native & int8)
    return native if in_int8 or all(map(_is_bias, refused)) else native - int8


def mimic(model: ir.Model, fault: Fault) -> tuple[str, ...]:
    prepare(model)
    native = _left_to_tensorrt(model, fault)
    changes = rewrite_nodes(
        model,
        _REWRITES,
        "the same arithmetic in float, which has neither the size nor the speed of integers",
        wanted=lambda node: node not in native,
        absent="the model has no quantization that TensorRT refuses",
    )
    # TensorRT-RTX fuses a Cast to int32 into the product, and then cannot run it.
    retyping.skip_round_trips(model)
    tidy(model)
    for family in list(retyping.families(model, _QUANTIZED)):
        at_the_edge = retyping.only_cast_at_the_edge(family, model)
        if not at_the_edge and not retyping.obstacle(family, model):
            retyping.widen(model, family)
    tidy(model)
    return changes


def _apply(model: ir.Model, fault: Fault) -> Edit:
    try:
        lowered = rewrite_nodes(model, qlinear.EXACT, qlinear.INTO)
    except Declined:
        return Edit(mimic(model, fault))
    with suppress(NothingToDo):  # symmetric int8 is left to TensorRT
        lowered += mimic(model, Fault())
    return Edit(lowered)


REMEDY = GraphRemedy(
    "dynamic-quantization",
    "mimic integer and asymmetric quantization in float",
    "exact",
    _apply,
    ops=op_types([*_REWRITES, *qlinear.EXACT]),
    categories=frozenset({"quantization", "builder-internal", "unsupported-dtype"}),
    priority=25,
)
