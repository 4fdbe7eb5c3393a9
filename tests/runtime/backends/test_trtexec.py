"""The trtexec backend, against a stand-in. It has not met the real program."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests import models
from tests.models import parse, remedies, run, trtexec_log, weights

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")

STAND_IN = Path(__file__).with_name("stand_in_trtexec.py")


@pytest.fixture
def trtexec(tmp_path, monkeypatch):
    """Verify through the stand-in. Returns the result, and the arguments of each call."""
    program, calls = tmp_path / "trtexec", tmp_path / "calls"
    program.write_text(f"#!{sys.executable}\n{STAND_IN.read_text()}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("STAND_IN_CALLS", str(calls))

    def verify(model, log=None, version="100300", fault="", **options):
        monkeypatch.setenv("STAND_IN", version)
        monkeypatch.setenv("STAND_IN_FAULT", fault)
        result = run(model, tmp_path, log, backend="trtexec", **options)
        return result, [json.loads(line) for line in calls.read_text().splitlines()][1:]

    return verify


@pytest.mark.parametrize(
    ("packed", "version"),
    [("8205", "8.2.5"), ("8503", "8.5.3"), ("100300", "10.3.0"), ("110000", "11.0.0")],
)
def test_each_version_is_driven_with_its_own_flags(trtexec, packed, version):
    model = parse(
        '(int64[n, t] "ids:0") => (float[n, t, 4] y, int64[n, t, 1] best) '
        '{y = Gather(table, "ids:0") best = ArgMax<axis = 2>(y)}',
        table=weights(50, 4),
    )
    result, _ = trtexec(model, version=packed, shapes="ids:0:1x2:3x5")
    assert (result.verdict, remedies(result)) == ("verified", ["optimization-profile"])
    assert (result.tensorrt, result.gpu, result.latency_ms) == (version, "Stand-in GPU", 0.25)


def test_a_repair_and_the_command_that_builds_it(trtexec):
    result, _ = trtexec(models.dilated_pool())
    assert (result.verdict, remedies(result)) == ("verified", ["dilated-pooling"])
    Path(result.engine).unlink()
    subprocess.run(shlex.split(result.command), check=True, capture_output=True)
    assert Path(result.engine).exists()


def test_only_known_flags_are_passed_on_and_no_path_from_the_log(trtexec, tmp_path):
    theirs = tmp_path / "theirs"
    paths = ("plugins", "staticPlugins", "dynamicPlugins", "setPluginsToSerialize", "saveEngine")
    paths += ("timingCacheFile", "calib", "exportProfile", "loadInputs", "newInNextRelease")
    flags = " ".join(f"--{name}={theirs}" for name in paths)
    result, calls = trtexec(models.healthy(), trtexec_log(f"--fp16 --noTF32 {flags}"))
    assert {"--fp16", "--noTF32"} <= set(calls[0])
    assert "theirs" not in json.dumps(calls) + result.command
    assert "--dynamicPlugins" in result.headline


def test_a_flags_value_never_meets_a_shell(trtexec):
    _, calls = trtexec(models.healthy(), trtexec_log("--sparsity=$(echo enable)"))
    assert "--sparsity=$(echo enable)" in calls[0]


@pytest.mark.parametrize(("version", "flag"), [("8503", "plugins"), ("100300", "staticPlugins")])
def test_a_plugin_that_the_user_names_is_loaded(trtexec, tmp_path, version, flag):
    (library := tmp_path / "libmine.so").touch()
    _, calls = trtexec(models.healthy(), version=version, plugins=(library,))
    assert len(calls) > 1
    assert all(f"--{flag}={library}" in call for call in calls)


def test_a_removed_flag_is_reproduced_and_cured(trtexec):
    log = trtexec_log("--workspace=4096", "Unknown option: --workspace 4096")
    result, _ = trtexec(models.healthy(), log)
    assert (result.verdict, remedies(result)) == ("verified", ["update-flags"])
    assert (result.reproduced, result.same_version) == (True, True)
    assert "--memPoolSize=workspace:4096" in result.command


def test_an_input_that_is_a_shape_is_given_as_values(trtexec):
    model = parse("(float[4, 6] x, int64[2] to) => (float[a, b] y) {y = Reshape(x, to)}")
    result, calls = trtexec(model, trtexec_log("--shapes=to:3x8"))
    assert result.verdict == "not-needed", result.headline
    assert "--shapes=to:3x8" in calls[-1]


def test_floats_that_print_as_integers_keep_their_tolerance(trtexec):
    model = parse("(float[4] x) => (float[4] y) {y = Neg(x)}")
    result, _ = trtexec(model, inputs={"x": np.arange(1, 5) + 1e-6})
    assert result.verdict == "not-needed", result.headline


def test_wrong_outputs_are_a_mismatch(trtexec):
    assert trtexec(models.dynamic(), fault="wrong")[0].verdict == "mismatch"


def test_errors_as_large_as_the_outputs_response_are_no_proof(trtexec):
    model = parse(
        "(float[n, 64] x) => (float[n, 64] y) {t = Tanh(x) y = Add(t, big)}", big=np.float32(1000)
    )
    result, _ = trtexec(model, fault="rounds")
    assert result.verdict == "builds"
    assert "proved nothing" in result.headline
    assert not result.comparisons


def test_a_model_that_magnifies_rounding_is_neither_proved_nor_condemned(trtexec):
    model = parse(
        "(float[n, 64] x) => (float[n, 64] y) {m = MatMul(x, w) r = Round(m) y = Sin(r)}",
        w=weights(64, 64) * 100,
    )
    result, _ = trtexec(model, fault="tf32", shapes="x:64x64")
    assert result.verdict == "builds"
    assert "rounding the weights and inputs alone" in result.headline
    assert trtexec(model, fault="tf32", shapes="x:64x64", require_gpu=True)[0].verdict == "mismatch"


def test_a_gpu_that_runs_no_engine_gives_builds_and_the_reason(trtexec):
    result, _ = trtexec(models.dynamic(), fault="refuses the GPU")
    assert result.verdict == "builds"
    assert "does not support SM 90" in result.headline
    result, _ = trtexec(models.dynamic(), fault="refuses the GPU", require_gpu=True)
    assert result.verdict == "unavailable"


def test_an_engine_that_cannot_run_is_a_fault_to_repair(trtexec):
    foldable = parse("(float[8] x) => (float[8] y) {e = Erf(w) y = Add(x, e)}", w=weights(8))
    result, _ = trtexec(foldable, fault="runs no Erf")
    assert (result.verdict, remedies(result)) == ("verified", ["fold-constants"])
    result, _ = trtexec(parse("(float[8] x) => (float[8] y) {y = Erf(x)}"), fault="runs no Erf")
    assert result.verdict == "mismatch"
    assert "the engine fails on the GPU" in result.headline


def test_a_crash_is_no_build_even_if_it_left_an_engine(trtexec, tmp_path):
    result, _ = trtexec(models.healthy(), fault="crash")
    assert (result.verdict, result.engine) == ("not-fixed", None)
    assert "Segmentation fault" in Path(result.steps[0].log).read_text()
    assert not list(tmp_path.rglob("*.engine"))


SELECTING = "(float[16] x) => (float[found] y) {m = Greater(x, zero) y = Compress(x, m)}"
PIXELS = "(float[n, 64] x) => (uint8[n, 64] y) {s = Sigmoid(x) m = Mul(s, top) y = Cast<to = 2>(m)}"


@pytest.mark.parametrize(
    ("graph", "version", "is_read"),
    [
        (SELECTING, "100400", True),
        (SELECTING, "100300", False),
        (PIXELS, "8601", True),
        (PIXELS, "8503", False),
    ],
)
def test_an_output_that_trtexec_garbles_is_read_or_said_to_be_uncompared(
    trtexec, graph, version, is_read
):
    result, _ = trtexec(parse(graph, zero=np.float32(0), top=np.float32(255)), version=version)
    assert result.verdict != "mismatch", result.headline
    assert ("its outputs match" in result.headline) == is_read, result.headline
    assert ("not compared" in result.headline) != is_read


def test_every_profile_of_the_log_is_built(trtexec):
    flags = "--profile=0 --optShapes=x:1x3x16x16 --profile=1 --optShapes=x:8x3x16x16"
    _, calls = trtexec(models.dynamic(), trtexec_log(flags))
    shapes = [flag for flag in calls[0] if flag.startswith(("--profile", "--optShapes"))]
    assert shapes == flags.split()


def test_sparsity_never_overwrites_the_weights_and_strong_typing_drops_precisions(trtexec):
    result, calls = trtexec(
        models.healthy(), trtexec_log("--sparsity=force --stronglyTyped --fp16")
    )
    assert result.verdict == "not-needed", result.headline
    assert "--sparsity=enable" in calls[0]
    assert "--fp16" not in calls[0]


def test_a_removed_value_is_reproduced_and_cured(trtexec):
    log = trtexec_log(
        "--tacticSources=-cudnn,+JIT_CONVOLUTIONS", "Unknown tactic source: CUDNN", "110100"
    )
    result, _ = trtexec(models.healthy(), log, version="110100")
    assert (result.verdict, remedies(result)) == ("verified", ["update-flags"])
    assert "--tacticSources=+JIT_CONVOLUTIONS" in result.command
