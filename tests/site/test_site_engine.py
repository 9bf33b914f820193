"""A compiled engine is used only with the sources and the Pyodide that it was made for.

benchmarks/webassembly.py checks the games that it plays.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hexstead.site.building import engine

ROOT = Path(__file__).parents[2]
FLOW = "engine/turns/flow"


def pyodide_of(folder, abi):
    folder.mkdir()
    info = {"abi_version": abi, "python": "3.14.2"}
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": info}))
    return folder


@pytest.fixture
def pyodide(tmp_path):
    return pyodide_of(tmp_path / "pyodide", "2026_0")


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the engine's sources, which a test may change."""
    copy = tmp_path / "hexstead"
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(engine._PACKAGE / "engine", copy / "engine", ignore=unwanted)
    monkeypatch.setattr(engine, "_PACKAGE", copy)
    monkeypatch.setattr(engine, "_FOLDER", copy)
    return copy


@pytest.fixture
def binary(package, pyodide):
    path = engine.path_for(pyodide)
    path.write_bytes(b"\0asm")
    return path


def test_without_one_the_site_is_said_to_run_interpreted(package, pyodide):
    said = engine.find(pyodide)
    assert "interpreted" in said and "has not been compiled" in said and "make site" in said


def test_one_for_another_pyodide_is_refused(binary, pyodide, tmp_path):
    assert engine.find(pyodide) == binary
    assert "another Pyodide" in engine.find(pyodide_of(tmp_path / "newer", "2027_0"))


@pytest.mark.parametrize(
    "name", [f"{FLOW}.py", f"{FLOW}.pxd", "engine/native/bits.pxd", "engine/state/core.py"]
)
def test_one_from_other_sources_is_refused(binary, package, pyodide, name):
    with (package / name).open("a") as source:
        source.write("#")
    assert "other sources" in engine.find(pyodide)


def test_what_is_not_compiled_may_differ(binary, package, pyodide):
    (package / "engine/errors.py").write_text("")
    (package / "engine/state/core.pxd").unlink(missing_ok=True)  # An interpreted install has none.
    flow = package / f"{FLOW}.py"
    flow.write_bytes(flow.read_text(encoding="utf-8").replace("\n", "\r\n").encode())
    assert engine.find(pyodide) == binary


@pytest.mark.parametrize(("flags", "status"), [([], 1), (["--if-possible"], 0)])
def test_compiling_without_emscripten_says_what_is_missing(pyodide, flags, status):
    command = [sys.executable, ROOT / "wasm/build.py", pyodide, *flags]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == status
    assert "needs emcc and python3.14" in done.stderr and "make .emscripten" in done.stderr
