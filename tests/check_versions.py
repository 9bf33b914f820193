"""Install Hexstead afresh, and run the tests that exercise its libraries.

    python tests/check_versions.py lowest    every library at its lower bound in pyproject.toml
    python tests/check_versions.py newest    the newest Python, and the newest libraries

uv installs the libraries. The newest Python comes from conda-forge through micromamba, unless
--python names one. The engine is not compiled, to save time.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
TEST_TOOLS = ("httpx", "hypothesis", "psutil", "pytest", "tomli-w")
# Each file with the tests in it to run, and the libraries that those exercise.
TESTS = {
    "release/test_releases.py": "program_can_name",  # Typer, FastAPI, uvicorn, websockets, segno
    "engine/test_formats.py": "not version_1 and not any_encoding",  # the readers and the writer
    "language/test_catalogues.py": "",  # Babel
    "lab/test_output.py": "",  # Rich, markdown-it, Jinja, Matplotlib
    "lab/test_estimates.py": "",  # SciPy
    "lab/test_workers_and_resuming.py": "scheduler or not_there",  # Dask
    "envs/test_libraries.py": "(own and False-base) or vector or processes or reset",  # rl extra
    "envs/test_copies.py": "pickled and not any_moment or never_loaded",
    "server/test_guard.py": "",  # Starlette, pydantic
    "server/test_live.py": "",
    "server/test_lobby_routes.py": "not playtest",
    "server/processes/test_serve_command.py": "",  # ifaddr, platformdirs, filelock
}


def run(*words, **how):
    subprocess.run([*map(str, words)], check=True, **how)


def newest_python(folder):
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, or name the newest Python with --python.")
    run("micromamba", "create", "--quiet", "--yes", "-p", folder, "-c", "conda-forge", "python")
    return folder / "bin" / "python"


def install(folder, python, resolution):
    """Returns the new environment's Python."""
    uv, source, venv = [sys.executable, "-m", "uv"], folder / "source", folder / "venv"
    # A copy, so that neither the modules compiled here nor the build's litter cross over.
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pinned = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    wanted = [
        *project["build-system"]["requires"],
        *project["project"]["dependencies"],
        *(each for extra in project["project"]["optional-dependencies"].values() for each in extra),
        *(line for line in pinned if line.partition("==")[0] in TEST_TOOLS),
    ]
    run(*uv, "venv", "--quiet", "--python", python, venv)
    pip = [*uv, "pip", "install", "--python", venv]
    run(*pip, "--resolution", resolution, *wanted)
    interpreted = os.environ | {"HEXSTEAD_BUILD": "interpreted"}
    run(*pip, "--no-deps", "--no-build-isolation", source, env=interpreted)
    return venv / ("Scripts" if sys.platform == "win32" else "bin") / "python"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("which", choices=["lowest", "newest"])
    parser.add_argument("--python", help="the Python to install for")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="hexstead-") as name:
        folder = Path(name)
        if given.which == "lowest":
            python = install(folder, given.python or sys.executable, "lowest-direct")
        else:
            python = install(folder, given.python or newest_python(folder / "python"), "highest")
        run(python, "--version")
        files = [ROOT / "tests" / file for file in TESTS]
        chosen = [f"({Path(file).name} and ({words or 'test'}))" for file, words in TESTS.items()]
        tests = [
            python,
            "-m",
            "pytest",
            "-q",
            "--tb=short",
            "--durations=8",
            *files,
            "-k",
            " or ".join(chosen),
        ]
        sys.exit(subprocess.run(tests, cwd=ROOT, check=False).returncode)


if __name__ == "__main__":
    main()
