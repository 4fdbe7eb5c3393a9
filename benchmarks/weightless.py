"""Take a model to a machine that its weights cannot be taken to.

    python -m benchmarks.weightless strip MODEL SMALL
    python -m benchmarks.weightless draw SMALL MODEL [GAIN]    # on the other machine

Each large tensor is drawn again there from a seed, with the same mean and deviation. GAIN
scales the matrices and kernels, since untrained ones can drive an Exp towards overflow.
"""

import json
import sys
import zlib

import numpy as np
import onnx
from onnx import numpy_helper


def recipe(array):
    """None for what must stay as it is. The signs give one weight one seed in every type."""
    if array.dtype.kind != "f" or array.size <= 64 or not np.abs(array).max() < 1e4:
        return None
    seed = zlib.crc32(np.signbit(array.flat[:4096]).tobytes())
    wide = array.astype(np.float32)
    return [seed, array.shape, float(wide.mean()), float(wide.std()), bool(wide.min() >= 0)]


def drawn(seed, shape, mean, deviation, is_positive):
    array = mean + deviation * np.random.default_rng(seed).standard_normal(shape, np.float32)
    return np.abs(array) if is_positive else array


def stripped(path):
    model = onnx.load(path)
    del model.graph.value_info[:]
    for item in (*model.graph.node, *model.graph.initializer, model.graph):
        del item.metadata_props[:]
    for weight in model.graph.initializer:
        if found := recipe(numpy_helper.to_array(weight)):
            weight.doc_string, weight.raw_data = json.dumps(found), b""
    return model


def redrawn(path, gain=1.0):
    model = onnx.load(path)
    for weight in model.graph.initializer:
        if weight.doc_string.startswith("["):
            dtype = onnx.helper.tensor_dtype_to_np_dtype(weight.data_type)
            array = drawn(*json.loads(weight.doc_string))
            array *= gain if array.squeeze().ndim > 1 else 1
            weight.raw_data = array.astype(dtype).tobytes()
    return model


if __name__ == "__main__":
    action, source, target, *gain = sys.argv[1:]
    onnx.save({"strip": stripped, "draw": redrawn}[action](source, *map(float, gain)), target)
