"""Compile the engine to WebAssembly for Pyodide, where `hexstead site` will find it.

It needs Emscripten's `emcc` on the path, and a Python of Pyodide's version there for its headers.
The C is the same that setup.py compiles for this machine.
"""

import argparse
import hashlib
import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parents[1]
WORK = Path("build/wasm")
INCLUDE = WORK / "include"
ENGINE = SimpleNamespace(**runpy.run_path(str(ROOT / "src/hexstead/site/building/engine.py")))
UNUSED = ("hexstead.envs.", "hexstead.training.")  # They need NumPy, which the site has not.
FLAGS = [
    *("-fPIC", "-fvisibility=hidden", "-DNDEBUG", "-Werror=implicit-function-declaration"),
    *("-msimd128", "-msse2"),  # Emscripten turns the SSE2 of card_rows.pxd into its own vectors.
    "-DCYTHON_COMPRESS_STRINGS=0",  # The site compresses the whole file.
]
EFFORT = {"-O3": "-O2", "-O1": "-Os"}  # here, for each of setup.py's
SETTING = re.compile(r"'((?:HAVE|SIZEOF|ALIGNOF|WITH|DOUBLE|PTHREAD|PYLONG|Py)_\w+)': ([1-9]\d*)")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}{command[0]} failed.")
    print(done.stderr, end="", file=sys.stderr)
    return done.stdout


def pyconfig(pyodide):
    """The header that describes Pyodide's platform, from what its `sysconfig` says."""
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        [name] = [name for name in library.namelist() if name.startswith("_sysconfigdata")]
        settings = SETTING.findall(library.read(name).decode())
    lines = [f"#define {name} {number}\n" for name, number in settings]
    return "#pragma once\n#define _GNU_SOURCE 1\n" + "".join(lines)


def write_headers(python, pyodide):
    """Python's headers are the same on every platform, but for one."""
    headers = run(python, "-Ic", "import sysconfig; print(sysconfig.get_path('include'))").strip()
    if not Path(headers, "Python.h").exists():
        sys.exit(f"{python} was installed without its headers: {headers} has no Python.h.")
    shutil.rmtree(INCLUDE, ignore_errors=True)
    shutil.copytree(headers, INCLUDE, ignore=shutil.ignore_patterns("pyconfig.h"))
    (INCLUDE / "pyconfig.h").write_text(pyconfig(pyodide))


def definer(extension):
    """Its own name for a module's PyInit function, since three modules are called `advice`."""
    return "define_" + extension.name.replace(".", "__")


def compiled(extension, tools):
    """The module's object file, which is kept for as long as all that goes into it is the same."""
    [source], [effort, *others] = extension.sources, extension.extra_compile_args
    rename = f"-DPyInit_{extension.name.rpartition('.')[2]}={definer(extension)}"
    flags = [EFFORT[effort], *others, *FLAGS, rename, "-DCYTHON_NO_PYINIT_EXPORT"]
    digest = hashlib.sha256(f"{tools}{flags}".encode() + Path(source).read_bytes()).hexdigest()
    target = WORK / f"{extension.name}-{digest[:16]}.o"
    if not target.exists():
        run("emcc", *flags, f"-I{INCLUDE}", "-c", source, "-o", target)
    return target


def build(python, pyodide):
    target = ENGINE.path_for(pyodide)
    os.environ["HEXSTEAD_BUILD"] = "fast"
    extensions = runpy.run_path("setup.py")["extensions"]()
    extensions = [one for one in extensions if not one.name.startswith(UNUSED)]
    write_headers(python, pyodide)
    lines = [f'MODULE("{one.name}", {definer(one)})\n' for one in extensions]
    (INCLUDE / "modules.h").write_text("".join(lines))
    tools = run("emcc", "--version") + run(python, "--version") + pyconfig(pyodide)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda one: compiled(one, tools), extensions))
    linked = WORK / "engine.wasm"
    # At -O2 the link would run Binaryen, of which conda-forge pairs Emscripten with too old a one.
    link = [
        "-O1",
        "-Wno-version-check",
        "-sSIDE_MODULE=2",
        "-sEXPORTED_FUNCTIONS=_PyInit_hexstead_engine",
    ]
    run("emcc", *link, *FLAGS, f"-I{INCLUDE}", "wasm/engine.c", *objects, "-o", linked)
    for old in {*ENGINE.built(), *WORK.glob("*.o")} - {*objects}:
        old.unlink()
    linked.replace(target)
    print(f"Compiled {len(objects)} modules into {target.stat().st_size / 1e6:.1f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyodide", type=lambda name: Path(name).resolve(), help="Pyodide's folder")
    parser.add_argument("--if-possible", action="store_true", help="succeed without Emscripten")
    asked = parser.parse_args()
    if not (asked.pyodide / "pyodide-lock.json").is_file():
        sys.exit(f"{asked.pyodide} is not Pyodide's folder: it has no pyodide-lock.json.")
    os.chdir(ROOT)
    python = "python" + ENGINE.target_of(asked.pyodide)["python"].rpartition(".")[0]
    if missing := [tool for tool in ("emcc", python) if not shutil.which(tool)]:
        print(
            f"Compiling to WebAssembly needs {' and '.join(missing)} on the path. "
            "With micromamba, `make .emscripten` installs what it needs.",
            file=sys.stderr,
        )
        sys.exit(0 if asked.if_possible else 1)
    print("Compiling the engine to WebAssembly", flush=True)
    build(python, asked.pyodide)


if __name__ == "__main__":
    main()
