"""Compile every module that has a .pxd beside it. Without a compiler they run interpreted.

HEXSTEAD_BUILD=checked adds bounds checks (see docs/limits.md), and HEXSTEAD_BUILD=interpreted
compiles nothing.
"""

import os
import re
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE = Path("src")
CORE = SOURCE / "hexstead/engine/state/core.py"
HEADERS_ONLY = {
    CORE,
    *(SOURCE / "hexstead/engine/native").glob("*.py"),
    SOURCE / "hexstead/envs/buffers.py",
}
PLUGIN_LAYER = (SOURCE / "hexstead/variant/_state", SOURCE / "hexstead/variant/_wiring")
MODE = os.environ.get("HEXSTEAD_BUILD", "fast")
# Cython's own bounds checks do not reach C arrays.
CHECKS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
CORES = os.cpu_count() or 1


def write_constants():
    """Give compiled modules core.py's numbers as C constants."""
    numbers = runpy.run_path(str(CORE)).items()
    lines = [f"    {name} = {n}\n" for name, n in numbers if name.isupper() and type(n) is int]
    text, header = "cdef enum:\n" + "".join(lines), CORE.with_suffix(".pxd")
    if not header.exists() or header.read_text() != text:
        header.write_text(text)


def remove_stale_c():
    """Cython overlooks a change to a .pxd that is named only as `from pkg cimport x`."""
    changed = {name_of(pxd).encode(): pxd.stat().st_mtime for pxd in SOURCE.rglob("*.pxd")}
    for made in Path("build", MODE).rglob("*.c"):
        used = re.findall(rb'Module declarations from "([\w.]+)"', made.read_bytes())
        if any(changed.get(name, 0) > made.stat().st_mtime for name in used):
            made.unlink()


def name_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts)


def extensions():
    write_constants()
    remove_stale_c()
    modules = sorted({pxd.with_suffix(".py") for pxd in SOURCE.rglob("*.pxd")} - HEADERS_ONLY)
    state, wiring = ([path for path in modules if path.parent == one] for one in PLUGIN_LAYER)
    # These two mostly handle Python objects, users' among them. So they index as Python does, and
    # the compiler is spared work that would gain nothing. State's methods keep their signatures.
    as_in_python = {"boundscheck": True, "wraparound": True}
    return [
        *compiled([path for path in modules if path not in state + wiring], "-O3", {}),
        *compiled(state, "-O1", {**as_in_python, "binding": True}),
        *compiled(wiring, "-O1", as_in_python),
    ]


def compiled(modules, effort, directives):
    flags = [] if sys.platform == "win32" else [effort, "-g0", "-fno-wrapv", "-ffp-contract=off"]
    checks = CHECKS if MODE == "checked" else []
    return cythonize(
        [
            Extension(
                name_of(path),
                [path.as_posix()],
                extra_compile_args=[*flags, "-O1", *checks] if checks else flags,
                extra_link_args=checks,
            )
            for path in modules
        ],
        build_dir=f"build/{MODE}",
        include_path=[str(SOURCE)],
        quiet=True,
        compiler_directives={
            "language_level": 3,
            "annotation_typing": False,  # the .pxd has the C types
            "infer_types": True,
            "auto_pickle": False,
            "binding": False,
            "boundscheck": MODE == "checked",
            "wraparound": False,
            "cdivision": True,
            **directives,
        },
    )


class CompileIfPossible(build_ext):
    def finalize_options(self):
        super().finalize_options()
        self.parallel = self.parallel or CORES

    def run(self):
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            if os.environ.get("CIBUILDWHEEL") or any(Path(self.build_lib).rglob("*.so")):
                raise  # A compiler that works for some modules has found a fault in another.
            self.extensions = []
            print(f"Hexstead will run interpreted, as it could not be compiled: {error}")


if __name__ == "__main__":  # wasm/build.py only wants the extensions.
    setup(
        ext_modules=[] if MODE == "interpreted" else extensions(),
        cmdclass={"build_ext": CompileIfPossible},
    )
