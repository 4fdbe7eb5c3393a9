"""How many refused architectures does `verify --inputs ... --allow split` deploy, and how fast?

    cd benchmarks
    python -m zoo.export FOLDER
    python -m zoo FOLDER [FAMILY or NAME...] [--jobs N] [--guess]

It verifies each model in FOLDER, and checks each success on other inputs.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from zoo.export import chosen, families, inputs_of, outputs_for

GIVEN = 2  # sets of inputs; the others are for the check
LEAST_SHARE = 75  # percent of the multiplications, which a split must keep in its engines
IMPORTS = [sys.executable, "-c", "import onnx, onnx_ir, onnxruntime"]


def cpu_seconds(command, log, **options):
    """Of the command and its children."""
    with log.open("a") as sink:
        child = subprocess.Popen(command, stdout=sink, stderr=sink, **options)
    usage = os.wait4(child.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def verify(args, name):
    out, log = args.folder / "results" / name, args.folder / "results" / f"{name}.log"
    shutil.rmtree(out, ignore_errors=True)
    log.write_text("")
    row, inputs = {"name": name}, inputs_of(args.folder, name)
    if not inputs:
        return row | {"verdict": "not exported"}
    command = ["verify", f"--model={args.folder / name}.onnx", f"--out={out}", "--allow=split"]
    if not args.guess:
        command += [f"--inputs={path}" for path in inputs[:GIVEN]]
        command += [f"--reference={outputs_for(inputs[0])}"] if outputs_for(inputs[0]) else []
    start = time.monotonic()
    seconds = cpu_seconds([sys.executable, "-m", "trtdoctor", *command], log)
    row |= {"seconds": seconds, "wall_seconds": time.monotonic() - start}
    if not (out / "result.json").exists():
        return row | {"verdict": "crashed", "headline": log.read_text()[-600:]}
    result = json.loads((out / "result.json").read_text())
    remedies = [step["remedy"] for step in result["steps"] if step["kept"] and step["remedy"]]
    row |= {key: result[key] for key in ("verdict", "headline", "notes", "gpu")}
    row["remedies"] = [remedy for remedy in remedies if remedy != "optimization-profile"]
    row["split"] = [c for s in result["steps"] if s["remedy"] == "split" for c in s["changes"]]
    if result["command"]:
        row["engines"] = sum(stage["runs_on"] == "tensorrt" for stage in result["stages"]) or 1
        row["stages"] = len(result["stages"]) or 1
    if result["command"] and not result["gpu"]:
        least = cpu_seconds(IMPORTS, log) + cpu_seconds(result["command"], log, shell=True)
        row["overhead"] = seconds / least
    return row


def check(args, row):
    if "engines" in row:
        name = row["name"]
        files = [args.folder / "results" / name / "result.json", args.folder / f"{name}.onnx"]
        command = [sys.executable, "-m", "zoo.check", *files, *inputs_of(args.folder, name)[GIVEN:]]
        done = subprocess.run(command, capture_output=True, text=True)
        failed = {"cpu": ["not checked"], "covered": [], "error": done.stderr[-400:]}
        row["check"] = failed if done.returncode else json.loads(done.stdout.splitlines()[-1])
    return row


def outcome(row):
    if "engines" not in row:
        return "not deployed"
    if row["gpu"] and row["verdict"] not in ("verified", "not-needed"):
        return "not proved"
    if {*row["check"]["cpu"], *row["check"].get("gpu", ())} - {"same", "most", "rows"}:
        return "CHECK FAILED"
    if row["stages"] > 1 and int(re.search(r"(\d+)%", row["split"][0])[1]) < LEAST_SHARE:
        return "mostly on the CPU"
    return "one engine" if row["stages"] == 1 else f"split ({row['engines']} of {row['stages']})"


def report(rows):
    print("| Model | Result | Remedies | Other inputs | ms | ONNX Runtime, ms | Overhead |")
    print("|---|---|---|---|---|---|---|")
    for row in rows:
        found = row.get("check", {})
        seen = ", ".join(found.get("gpu") or found.get("cpu", [row["verdict"]]))
        seen += "; outside a profile" * (not all(found.get("covered", ())))
        figures = (found.get("ms"), found.get("onnxruntime_ms"), row.get("overhead"))
        cells = [row["name"], outcome(row), ", ".join(row.get("remedies", ())), seen]
        print("|", " | ".join([*cells, *(f"{n:.3g}" if n else "" for n in figures)]), "|")
    exported = [row for row in rows if row["verdict"] != "not exported"]
    refused = [row for row in exported if row.get("remedies") or "engines" not in row]
    unseen = [row for row in refused if families()[row["name"]].startswith("unseen")]
    for label, group in (("refused", refused), ("of them unseen", unseen)):
        outcomes = list(map(outcome, group))
        whole = outcomes.count("one engine")
        deployed = whole + sum(each.startswith("split") for each in outcomes)
        print(f"\n{len(group)} {label}: {deployed} deployed, {whole} as one engine", end="")
    print(f"\n{[*map(outcome, rows)].count('CHECK FAILED')} results failed the check")
    if overheads := [row["overhead"] for row in rows if "overhead" in row]:
        print(f"median overhead {statistics.median(overheads):.2f}, most {max(overheads):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda text: Path(text).absolute())
    parser.add_argument("models", nargs="*")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--guess", action="store_true", help="give `verify` no --inputs")
    parser.add_argument("--json", type=Path, help="append each row here as it is checked")
    args = parser.parse_args()
    (args.folder / "results").mkdir(parents=True, exist_ok=True)

    def checked(verified):
        row = check(args, verified)
        print(f"{row['name']}: {outcome(row)}", file=sys.stderr, flush=True)
        if args.json:
            with args.json.open("a") as sink:
                sink.write(json.dumps(row) + "\n")
        return row

    with ThreadPoolExecutor(args.jobs) as pool:
        # The checks take times, so they wait until no `verify` is running.
        rows = list(pool.map(partial(verify, args), chosen(args.models)))
        report(list(pool.map(checked, rows)))


if __name__ == "__main__":
    main()
