"""Compiling, ahead of time, the Python that every first visit imports. It halves that start.

Bytecode belongs to one version of Python, so Pyodide itself makes it, under Node.
"""

import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from hexstead.site.building.archives import Files, files_under

_SECONDS = 300
_RUNNER = """
import { pathToFileURL } from "node:url";
const { home, work, program } = JSON.parse(process.argv[1]);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
// With one hash seed, the same sources give the same bytes.
const env = { HEXSTEAD_INTERPRETED_OK: "1", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/work", work);
pyodide.runPython(program);
"""
_PROGRAM = """
import importlib.util, marshal, os, site, sys

[packages] = site.getsitepackages()
os.rename(packages, packages + ".old")
os.symlink("/work/in", packages)
importlib.invalidate_caches()
if importlib.util.find_spec("hexstead_engine"):
    import hexstead_engine
from hexstead.site.warm_up import warm_up
warm_up()

# The flag 1 tells Python not to compare it with its source.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
for module in list(sys.modules.values()):
    spec = getattr(module, "__spec__", None)
    if not (spec and str(spec.origin).endswith(".py")):
        continue
    if ".zip/" in spec.origin:
        target = "/work/stdlib/" + spec.origin.partition(".zip/")[2] + "c"
    else:
        target = importlib.util.cache_from_source(spec.origin).replace(packages, "/work/packages")
    code = compile(spec.loader.get_data(spec.origin), spec.origin, "exec", dont_inherit=True)
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "wb") as file:
        file.write(header + marshal.dumps(code))
"""


class NoBytecode(Exception):
    """The site works without, so this only says why it will start more slowly."""


def compiled(pyodide: Path, stdlib: bytes, packages: Files) -> tuple[bytes, Files]:
    """The standard library with its bytecode, and the files to add to the packages."""
    node = shutil.which("node")
    if not node:
        raise NoBytecode("there is no Node.js here")
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        for name, data in packages.items():
            (work / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "in" / name).write_bytes(data)
        asked = json.dumps({"home": str(pyodide.resolve()), "work": scratch, "program": _PROGRAM})
        command = [node, "--input-type=module", "--eval", _RUNNER, asked]
        try:
            subprocess.run(command, capture_output=True, timeout=_SECONDS, check=True)
        except (OSError, subprocess.SubprocessError):
            raise NoBytecode("Node.js could not run Pyodide") from None
        ours, theirs = (files_under(work / part, [".pyc"]) for part in ("packages", "stdlib"))
    return _with_bytecode(stdlib, theirs), ours


def _with_bytecode(stdlib: bytes, bytecode: Files) -> bytes:
    """What is imported at the start is not compressed again, which would only cost time."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(stdlib)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            if f"{name}c" in bytecode:
                new.writestr(zipfile.ZipInfo(f"{name}c"), bytecode[f"{name}c"])
            else:
                new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)
    return out.getvalue()
