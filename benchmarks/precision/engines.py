"""Run and time the converted models on a GPU that their weights cannot be taken to.

    python -m benchmarks.precision.engines pack PACK FOLDER ...    # after `-m benchmarks.precision`
    python -m benchmarks.precision.engines run PACK [--jobs N]     # on the GPU

A pack holds the graphs, and their weights are drawn again there (see weightless.py).
The planted models get a larger batch, so that their times are not those of the kernel launches.
"""

import argparse
import json
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import onnx

from benchmarks.precision import planted
from benchmarks.weightless import drawn, recipe, redrawn, stripped
from trtdoctor.numerics.precision.error import share_of_peak, worst

FILES = {
    "fp32": "model.onnx",
    "ours": "work/out/repaired.onnx",
    "autocast": "work/autocast.onnx",
    "all": "work/all.onnx",
}
BATCH, ROUNDS, RUNS = 16, 7, 20
KEPT_ALIVE = []  # freeing an engine would disturb another process's timing


def pack(target, folder):
    (target / folder.name).mkdir(parents=True, exist_ok=True)
    for tool, file in FILES.items():
        if not (folder / file).exists():
            continue
        model = stripped(folder / file)
        for port in (*model.graph.input, *model.graph.output) * (folder.name in planted.CASES):
            port.type.tensor_type.shape.dim[0].dim_value = BATCH
        onnx.save(model, target / folder.name / f"{tool}.onnx")
    if folder.name not in planted.CASES:
        inputs = np.load(folder / "unseen-1.npz")
        kept = {name: recipe(array) or {"values": array.tolist()} for name, array in inputs.items()}
        (target / folder.name / "inputs.json").write_text(json.dumps(kept))


def case_of(folder):
    """The inputs, and the outputs of the FP32 model on the CPU."""
    import onnxruntime

    model = redrawn(folder / "fp32.onnx")
    if folder.name in planted.CASES:
        inputs = planted.sample(model, 1, 1.25)
    else:
        kept = json.loads((folder / "inputs.json").read_text())
        inputs = {n: np.array(v["values"]) if "values" in v else drawn(*v) for n, v in kept.items()}
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    names = [output.name for output in model.graph.output]
    return inputs, dict(zip(names, session.run(names, inputs), strict=True))


def plan_of(path):
    import tensorrt_rtx as trt

    logger = trt.Logger(trt.Logger.ERROR)
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, logger)
    if not parser.parse(redrawn(path).SerializeToString()):
        return None
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    return plan and bytes(plan)


class Engine:
    def __init__(self, plan, inputs, expected):
        import tensorrt_rtx as trt

        from trtdoctor.runtime.backends.scripts.device import Device

        self.device, self.logger = Device(), trt.Logger(trt.Logger.ERROR)
        self.stream, self.runtime = self.device.open_stream(), trt.Runtime(self.logger)
        self.engine = self.runtime.deserialize_cuda_engine(plan)
        self.context = self.engine.create_execution_context()
        self.addresses = {name: self.device.upload(x.tobytes()) for name, x in inputs.items()}
        self.addresses |= {name: self.device.allocate(y.nbytes) for name, y in expected.items()}
        for name, address in self.addresses.items():
            self.context.set_tensor_address(name, address)

    def output(self, name, like):
        data = self.device.download(self.addresses[name], like.nbytes)
        return np.frombuffer(data, like.dtype).reshape(like.shape)

    def milliseconds(self):
        start = time.perf_counter()
        for _ in range(RUNS):
            if not self.context.execute_async_v3(self.stream):
                raise RuntimeError("the engine did not run")
        self.device.wait()
        return 1000 * (time.perf_counter() - start) / RUNS


def measure(folder, lock):
    inputs, expected = case_of(folder)
    row, engines = {"name": folder.name}, {}
    for tool in ("ours", "autocast", "all"):
        try:
            engine = Engine(plan_of(folder / f"{tool}.onnx"), inputs, expected)
            with lock:
                engine.milliseconds()
                outputs = {name: engine.output(name, y) for name, y in expected.items()}
            row[tool], engines[tool] = (
                {"error": worst([outputs], [expected], share_of_peak)},
                engine,
            )
        except Exception as error:
            row[tool] = {"failed": repr(error)[:200]}
    with lock:  # the engines take turns, and no other runs meanwhile
        rounds = [
            {tool: each.milliseconds() for tool, each in engines.items()} for _ in range(ROUNDS)
        ]
    for tool in engines:
        row[tool]["ms"] = min(each[tool] for each in rounds)
    print(json.dumps(row), flush=True)
    KEPT_ALIVE.append(engines)


if __name__ == "__main__":
    from benchmarks.precision import engines  # by a name that a worker can import

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["pack", "run"])
    parser.add_argument("pack", type=Path)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for folder in options.folders:
        pack(options.pack, folder)
    if options.action == "run":
        folders = sorted(options.pack.iterdir(), key=lambda each: each.name in planted.CASES)
        context = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(options.jobs, context) as pool, context.Manager() as manager:
            list(pool.map(engines.measure, folders, [manager.Lock()] * len(folders)))
