"""Check one result of `verify` on inputs that it has not seen, with none of its comparing code.

python -m zoo.check RESULT.json ORIGINAL.onnx INPUTS.npz...
"""

import fcntl
import json
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from trtdoctor.repair.split import run_pipeline
from zoo.export import outputs_for

# Of an output's peak. Quantized values can land a step apart; a GPU multiplies with 10 bits.
CPU, GPU, COARSE = 1e-3, 1e-2, 1e-1
SAME_ROWS, TIPPED = 0.8, 0.05
COARSE_OPS = {"QuantizeLinear", "DynamicQuantizeLinear", "DynamicQuantizeLSTM"}


def session(path, optimized=False, unsaturated=False):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if unsaturated:  # a pass of its optimizer; without it, int8 sums overflow on some processors
        options.add_session_config_entry("session.x64quantprecision", "1")
    if not (optimized or unsaturated):
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    loaded = onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    names = [port.name for port in loaded.get_outputs()]

    def run(tensors):
        feeds = {port.name: tensors[port.name] for port in loaded.get_inputs()}
        return dict(zip(names, loaded.run(names, feeds), strict=True))

    return run


def chained(paths):
    for path in paths:
        onnx.checker.check_model(path)
    stages = list(map(session, paths))

    def run(tensors):
        for stage in stages:
            tensors = tensors | stage(tensors)
        return tensors

    return run


def on_gpu(result, outputs):
    """A function that runs what was deployed, and one that says if it kept to its engines."""
    if result["stages"]:
        pipeline = run_pipeline.Pipeline(Path(result["script"]).parent)
        return pipeline, lambda: all(s.ran_on == "tensorrt" for s in pipeline.stages if s.engine)
    engine = run_pipeline.Engine(run_pipeline.Gpu(result["backend"], []), Path(result["engine"]))
    return lambda feeds: engine(feeds, outputs), lambda: True


def agreement(actual, expected, limit, chooses=False):
    """`same`, `differs`, or on a GPU one of two lesser results.

    `most`: the model `chooses` the largest of some values, and 95% of each output is the same.
    `rows`: nearly all detections are the same, in any order.
    """
    pairs = [
        [run_pipeline.as_array(side[name]) for side in (actual, expected)] for name in expected
    ]
    if all(got.shape == wanted.shape and _is_close(got, wanted, limit) for got, wanted in pairs):
        return "same"
    if chooses and all(g.shape == w.shape and _is_close(g, w, limit, TIPPED) for g, w in pairs):
        return "most"
    got, wanted = max(pairs, key=lambda pair: (pair[1].dtype.kind == "f", pair[1].ndim))
    got, wanted = (np.atleast_2d(np.squeeze(side)) for side in (got, wanted))
    if limit == CPU or not got.size or not wanted.size or got.shape[1:] != wanted.shape[1:]:
        return "differs"
    margin = limit * np.abs(wanted).max()
    found = sum((np.abs(got - row).reshape(len(got), -1).max(1) <= margin).any() for row in wanted)
    return "rows" if found >= SAME_ROWS * max(len(got), len(wanted)) else "differs"


def _is_close(got, wanted, limit, spared=0):
    if wanted.dtype.kind != "f":
        return not wanted.size or np.mean(got != wanted) <= (0.01 if limit > CPU else 0)
    peak = np.abs(wanted[np.isfinite(wanted)]).max(initial=0)
    off = ~np.isclose(got, wanted, 0, limit * peak, equal_nan=True)
    return off.sum() <= spared * off.size


def latency_ms(run, feeds):
    times = []
    while len(times) < 30 and (len(times) < 3 or sum(times) < 0.3):
        start = time.perf_counter()
        run(feeds)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def is_covered(result, feeds):
    return all(
        low <= size <= high
        for port in result["profile"]
        for low, size, high in zip(
            port["min"], feeds[port["name"]].shape, port["max"], strict=False
        )
    )


def check(result, original, inputs, lock):
    fcntl.flock(lock, fcntl.LOCK_SH)
    samples, saved = [dict(np.load(path)) for path in inputs], list(map(outputs_for, inputs))
    ops = {node.op_type for node in onnx.load(original).graph.node}
    if all(saved):
        expected = [dict(np.load(path)) for path in saved]
    else:
        expected = [*map(session(original, unsaturated="DynamicQuantizeLSTM" in ops), samples)]
    chooses = bool(ops & {"TopK", "ArgMax", "MaxPool"})
    is_coarse = bool(ops & COARSE_OPS)
    deployed = chained([stage["model"] for stage in result["stages"]] or [result["model"]])
    limit = COARSE if is_coarse else CPU
    found = {
        "cpu": [agreement(deployed(s), e, limit) for s, e in zip(samples, expected, strict=True)],
        "covered": [is_covered(result, feeds) for feeds in samples],
    }
    if result["gpu"]:
        types = {name: run_pipeline.as_array(value).dtype for name, value in expected[0].items()}
        run, kept_to_engines = on_gpu(result, types)
        found["gpu"] = []
        for number, feeds in enumerate(samples):
            if found["covered"][number]:
                limit = COARSE if is_coarse else GPU
                found["gpu"].append(agreement(run(feeds), expected[number], limit, chooses))
                found["covered"][number] = kept_to_engines()
                timed = feeds
        if found["gpu"]:
            timers = {"ms": run}
            if not all(saved):
                timers["onnxruntime_ms"] = session(original, optimized=True)
            fcntl.flock(lock, fcntl.LOCK_EX)  # no other check runs meanwhile
            found |= {name: latency_ms(each, timed) for name, each in timers.items()}
            fcntl.flock(lock, fcntl.LOCK_UN)
    return found


if __name__ == "__main__":
    saved, model, *inputs = map(Path, sys.argv[1:])
    with (saved.parent.parent / "lock").open("w") as lock:
        print(json.dumps(check(json.loads(saved.read_text()), model, inputs, lock)))
