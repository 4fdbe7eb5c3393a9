"""Run an engine on the GPU: `run_engine.py JOB.json`. Tensors travel as files of raw bytes."""

from __future__ import annotations

import ctypes
import json
import math
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from build_engine import start_tensorrt  # type: ignore[import-not-found]
from device import Device  # type: ignore[import-not-found]

TIMED_RUNS = 50
TIMING_SECONDS = 1.0
STRATEGIES = "DynamicShapesKernelSpecializationStrategy"
# In bits, since 4-bit types are packed. Anything else is one byte.
BITS = {"FLOAT": 32, "HALF": 16, "BF16": 16, "INT32": 32, "INT64": 64, "INT4": 4, "FP4": 4}


def require(result: Any, what: str) -> Any:
    """TensorRT has logged the reason by the time that it returns None or False."""
    if result is None or result is False:
        sys.exit(f"[E] Failed to {what}")
    return result


def make_allocator(trt: Any, device: Device) -> Any:
    class GrowingOutput(trt.IOutputAllocator):  # type: ignore[misc]
        """Memory for an output whose size depends on the data."""

        def __init__(self) -> None:
            trt.IOutputAllocator.__init__(self)
            self.address, self.size, self.shape = 0, -1, [-1]

        def reallocate_output(self, name: str, memory: int, size: int, alignment: int) -> int:
            if size > self.size:
                self.address, self.size = device.allocate(size), size
            return self.address

        def notify_shape(self, name: str, shape: Any) -> None:
            self.shape = list(shape)

    return GrowingOutput()


class Runner:
    def __init__(self, trt: Any, logger: Any, engine: str) -> None:
        self.device = Device()
        self.stream = self.device.open_stream()
        self.trt, self.logger = trt, logger
        self.runtime = self.trt.Runtime(self.logger)
        plan = Path(engine).read_bytes()
        self.engine = require(self.runtime.deserialize_cuda_engine(plan), "load the engine")
        self.configs: list[Any] = []  # kept alive, as their contexts and their cache are
        self.cache: Any = None
        self.growing: dict[str, Any] = {}
        self.new_context("EAGER")
        names = [self.engine.get_tensor_name(i) for i in range(self.engine.num_io_tensors)]
        is_input = self.trt.TensorIOMode.INPUT
        self.inputs = [name for name in names if self.engine.get_tensor_mode(name) == is_input]
        self.outputs = [name for name in names if name not in self.inputs]
        self.on_host: dict[str, Any] = {}  # shape tensors, kept alive while they are bound
        self.on_device: dict[str, int] = {}

    def new_context(self, strategy: str) -> None:
        """TensorRT-RTX has general kernels, and compiles faster ones for each shape that it meets.

        By default it changes over at a time of its own. EAGER runs only those for the shape, and
        NONE only the general ones.
        """
        self.context: Any = None  # frees its memory first
        self.growing = {}
        arguments = []
        if hasattr(self.trt, STRATEGIES):
            config = self.engine.create_runtime_config()
            chosen = getattr(getattr(self.trt, STRATEGIES), strategy)
            config.dynamic_shapes_kernel_specialization_strategy = chosen
            self.cache = self.cache or config.create_runtime_cache()
            config.set_runtime_cache(self.cache)
            self.configs.append(config)
            arguments = [config]
        self.context = require(self.engine.create_execution_context(*arguments), "create a context")

    def close(self) -> None:
        """Each goes before what it uses, and all before the runtime and the logger."""
        del self.context, self.configs, self.cache, self.engine

    def size_of(self, name: str, shape: list[int]) -> int:
        return (math.prod(shape) * BITS.get(self.engine.get_tensor_dtype(name).name, 8) + 7) // 8

    def bind(self, name: str, data: bytes | None, size: int) -> None:
        if self.engine.get_tensor_location(name) == self.trt.TensorLocation.HOST:
            self.on_host[name] = ctypes.create_string_buffer(data or b"", size + 1)
            address = ctypes.addressof(self.on_host[name])
        else:
            if name in self.on_device:
                self.device.free(self.on_device[name])
            address = self.device.allocate(size) if data is None else self.device.upload(data)
            self.on_device[name] = address
        require(self.context.set_tensor_address(name, address), f"bind {name}")

    def bind_input(self, name: str, tensor: dict[str, Any]) -> None:
        # The engine's type can be narrower than the model's, so the job holds a file for each.
        data = Path(tensor["files"][self.engine.get_tensor_dtype(name).name]).read_bytes()
        require(self.context.set_input_shape(name, tensor["shape"]), f"set the shape of {name}")
        self.bind(name, data, len(data))

    def bind_output(self, name: str) -> None:
        shape = list(self.context.get_tensor_shape(name))
        if -1 not in shape and name not in self.growing:
            self.bind(name, None, self.size_of(name, shape))
        elif name not in self.growing:
            self.growing[name] = make_allocator(self.trt, self.device)
            require(self.context.set_output_allocator(name, self.growing[name]), f"bind {name}")

    def execute(self) -> float:
        start = time.perf_counter()
        require(self.context.execute_async_v3(self.stream), "run the engine")
        self.device.wait()
        return time.perf_counter() - start

    def shape_of(self, name: str) -> list[int]:
        grown = self.growing.get(name)
        return list(grown.shape if grown else self.context.get_tensor_shape(name))

    def address_of(self, name: str) -> int:
        return int(self.growing[name].address if name in self.growing else self.on_device[name])

    def save_output(self, name: str, file: Path) -> dict[str, Any]:
        shape = self.shape_of(name)
        size = self.size_of(name, shape)
        if name in self.on_host:
            file.write_bytes(self.on_host[name].raw[:size])
        else:
            file.write_bytes(self.device.download(self.address_of(name), size))
        return {"file": str(file), "shape": shape, "type": self.engine.get_tensor_dtype(name).name}

    def run(self, inputs: dict[str, Any], prefix: str) -> dict[str, Any]:
        for name in self.inputs:
            self.bind_input(name, inputs[name])
        for name in self.outputs:
            self.bind_output(name)
        self.execute()
        return self.save_outputs(prefix)

    def save_outputs(self, prefix: str) -> dict[str, Any]:
        return {
            name: self.save_output(name, Path(f"{prefix}-output-{number}"))
            for number, name in enumerate(self.outputs)
        }

    def latency_ms(self) -> float:
        """The median time from enqueue to completion, with the inputs already on the GPU."""
        times = [self.execute()]
        while len(times) < TIMED_RUNS and sum(times) < TIMING_SECONDS:
            times.append(self.execute())
        return statistics.median(times) * 1000


def shapes(inputs: dict[str, Any]) -> str:
    return str([tensor["shape"] for tensor in inputs.values()])


def main() -> None:
    job = json.loads(Path(sys.argv[1]).read_text())
    trt, logger = start_tensorrt(job["module"], job["plugins"])
    runner = Runner(trt, logger, job["engine"])
    result: dict[str, Any] = {"outputs": []}
    for number, inputs in enumerate(job["samples"]):
        result["outputs"].append(runner.run(inputs, f"{job['result']}-{number}"))
        if number == 0:
            result["latency_ms"] = runner.latency_ms()
        if number == 0 and hasattr(trt, STRATEGIES) and len(set(map(shapes, job["samples"]))) > 1:
            runner.new_context("NONE")  # a user's program meets both kinds of kernel
    Path(job["result"]).write_text(json.dumps(result))
    runner.close()


if __name__ == "__main__":
    main()
