"""Time engines against each other on the GPU: `time_engines.py JOB.json`.

The engines take turns, so that a change of clock or load meets them all alike. For each, this
writes the three files that trtexec's --exportTimes, --exportProfile and --exportLayerInfo would.
"""

from __future__ import annotations

import contextlib
import json
import os
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from build_engine import start_tensorrt  # type: ignore[import-not-found]
from run_engine import Runner, require  # type: ignore[import-not-found]

WARM_UP_SECONDS = 0.1
ROUNDS = 10
ROUND_SECONDS = 0.03
PROFILE_SECONDS = 0.1
FEWEST_RUNS = 3


def repeated(seconds: float) -> Iterator[int]:
    end, count = time.perf_counter() + seconds, 0
    while count < FEWEST_RUNS or time.perf_counter() < end:
        yield count
        count += 1


class Timer(Runner):  # type: ignore[misc]
    """Times one request after another: the copy in, the computation, and the copy out."""

    def __init__(self, trt: Any, logger: Any, entry: dict[str, Any]) -> None:
        super().__init__(trt, logger, entry["engine"])
        self.entry = entry
        self.events = [self.device.new_event() for _ in range(4)]
        self.graph = None
        self.clock_ms = 0.0  # stands still while another engine has its turn
        self.runs: list[dict[str, float]] = []
        self.round_medians: list[float] = []

    def prepare(self) -> list[dict[str, Any]]:
        """Returns each sample's outputs. The first is run last, and so stays bound for timing."""
        samples = list(enumerate(self.entry["samples"]))[::-1]
        outputs = [self.run(inputs, f"{self.entry['stem']}-{n}") for n, inputs in samples][::-1]
        if self.entry["cuda_graph"]:
            graph = self.device.capture(self.enqueue, self.stream)
            self.graph = require(graph, "capture the engine in a CUDA graph")
        self.uploads, self.downloads = self.copies(self.inputs), self.copies(self.outputs)
        for copy in self.uploads:
            self.device.queue_download(*copy, self.stream)  # so that each upload brings the same
        return outputs

    def copies(self, names: list[str]) -> list[tuple[int, int, int]]:
        sizes = {n: self.size_of(n, self.shape_of(n)) for n in names if n not in self.on_host}
        return [(self.address_of(n), self.device.pin(s), s) for n, s in sizes.items() if s]

    def enqueue(self) -> bool:
        return bool(self.context.execute_async_v3(self.stream))

    def request(self) -> dict[str, float]:
        device, stream, events = self.device, self.stream, self.events
        began = time.perf_counter()
        device.record(events[0], stream)
        for copy in self.uploads:
            device.queue_upload(*copy, stream)
        device.record(events[1], stream)
        enqueue_began = time.perf_counter()
        if self.graph is None:
            require(self.enqueue(), "run the engine")
        else:
            device.launch(self.graph, stream)
        enqueue_ms = (time.perf_counter() - enqueue_began) * 1000
        device.record(events[2], stream)
        for copy in self.downloads:
            device.queue_download(*copy, stream)
        device.record(events[3], stream)
        device.wait()
        start, self.clock_ms = self.clock_ms, self.clock_ms + (time.perf_counter() - began) * 1000
        h2d, compute, d2h = (device.ms_between(events[i], events[i + 1]) for i in range(3))
        return {
            "startEnqMs": start,
            "endEnqMs": start + enqueue_ms,
            "startH2dMs": start,
            "endD2hMs": self.clock_ms,
            "h2dMs": h2d,
            "computeMs": compute,
            "d2hMs": d2h,
            "latencyMs": h2d + compute + d2h,
        }

    def take_turn(self) -> None:
        runs = [self.request() for _ in repeated(ROUND_SECONDS)]
        self.runs += runs
        self.round_medians.append(statistics.median(run["latencyMs"] for run in runs))

    def layer_times(self) -> list[dict[str, Any]]:
        """Call this last: the profiler slows the engine, and cannot be taken off again."""
        runs: list[dict[str, float]] = []

        class Profiler(self.trt.IProfiler):  # type: ignore[name-defined, misc]
            def report_layer_time(self, name: str, ms: float) -> None:
                runs[-1][name] = runs[-1].get(name, 0) + ms  # a loop reports its layers many times

        self.context.profiler = self.profiler = Profiler()
        for _ in repeated(PROFILE_SECONDS):
            runs.append({})
            self.execute()
        times = {name: [run.get(name, 0) for run in runs] for name in runs[-1]}
        rows = [
            {"name": name, "averageMs": statistics.mean(ms), "medianMs": statistics.median(ms)}
            for name, ms in times.items()
        ]
        return [{"count": len(runs)}, *rows]

    def layer_information(self) -> str:
        inspector = self.engine.create_engine_inspector()
        inspector.execution_context = self.context
        return str(inspector.get_engine_information(self.trt.LayerInformationFormat.JSON))

    def finish(self, outputs: list[dict[str, Any]]) -> dict[str, Any]:
        stem = self.entry["stem"]
        # What the timed runs computed is what counts, in a CUDA graph too.
        outputs[0] = self.save_outputs(f"{stem}-0")
        write_rows(Path(f"{stem}.times.json"), self.runs)
        write_rows(Path(f"{stem}.profile.json"), self.layer_times())
        Path(f"{stem}.layers.json").write_text(self.layer_information(), encoding="utf-8")
        bindings = [
            {
                "name": name,
                "direction": "input" if name in self.inputs else "output",
                "shape": self.shape_of(name),
                "dtype": self.engine.get_tensor_dtype(name).name,
            }
            for name in (*self.inputs, *self.outputs)
        ]
        return {"outputs": outputs, "round_medians": self.round_medians, "bindings": bindings}


def write_rows(path: Path, rows: list[dict[str, Any]]) -> None:
    path.write_text("[\n  " + "\n, ".join(map(json.dumps, rows)) + "\n]\n")


@contextlib.contextmanager
def sole_use_of_gpu() -> Iterator[None]:
    """Jobs that name the same lock file take turns to measure, and still compile side by side."""
    path = os.environ.get("TRTDOCTOR_GPU_LOCK")
    if not path:
        yield
        return
    import fcntl

    with Path(path).open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def main() -> None:
    job = json.loads(Path(sys.argv[1]).read_text())
    trt, logger = start_tensorrt(job["module"], job["plugins"])
    timers = [Timer(trt, logger, entry) for entry in job["entries"]]
    outputs = [timer.prepare() for timer in timers]
    with sole_use_of_gpu():
        for timer in timers:
            for _ in repeated(WARM_UP_SECONDS):
                timer.request()
        for number in range(ROUNDS):
            for timer in timers[:: -1 if number % 2 else 1]:
                timer.take_turn()
        entries = [timer.finish(outputs[number]) for number, timer in enumerate(timers)]
    Path(job["result"]).write_text(
        json.dumps({"gpu": timers[0].device.describe(), "entries": entries})
    )
    for timer in timers:
        timer.close()


if __name__ == "__main__":
    main()
