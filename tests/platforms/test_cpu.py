"""A build of the extensions is chosen only where all of its instructions exist."""

import re
import sys
from pathlib import Path

import pytest

import cpla
from cpla._core.cpu import features, runnable_paths

# The x86-64 levels v3 and v4 as the psABI lists them, which cover what MSVC's /arch flags allow.
V3 = {"sse3", "ssse3", "sse4_1", "sse4_2", "popcnt", "avx", "avx2", "bmi1", "bmi2", "f16c", "fma", "lzcnt", "movbe"}
V3 |= {"xsave", "osxsave", "ymm"}
V4_AND_VNNI = {"avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl", "avx512vnni", "zmm"}
EVERYTHING = V3 | V4_AND_VNNI


def test_one_missing_feature_rules_a_path_out():
    assert runnable_paths(EVERYTHING) == ("baseline", "avx2", "avx512")
    assert {runnable_paths(EVERYTHING - {name}) for name in V4_AND_VNNI} == {("baseline", "avx2")}
    assert {runnable_paths(EVERYTHING - {name}) for name in V3} == {("baseline",)}


def test_every_flag_of_the_build_is_checked():
    flags = set(re.findall(r'"-m(\w+)"', (Path(__file__).parents[2] / "setup.py").read_text()))
    assert {"avx2", "fma"} <= flags <= EVERYTHING


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /proc/cpuinfo")
def test_the_probe_agrees_with_the_operating_system():
    listed = set(Path("/proc/cpuinfo").read_text().split())
    spelling = {"sse3": "pni", "lzcnt": "abm", "avx512vnni": "avx512_vnni", "osxsave": "xsave"}
    spelling |= {"ymm": "avx", "zmm": "avx512f"}
    assert features() == {name for name in EVERYTHING if spelling.get(name, name) in listed}
    assert cpla.cpu_paths() == runnable_paths(features())
