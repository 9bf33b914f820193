"""Putting the site together.

All but the pages lies in one folder that is named after its contents, so no cache can mix two
versions.
"""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from hexstead.language import catalogues
from hexstead.site.building import (
    answers,
    archives,
    bytecode,
    engine,
    licences,
    pages,
    pyodide,
    variants,
)
from hexstead.site.building.archives import Files
from hexstead.site.building.folder import write_site
from hexstead.site.building.originals import originals

_CLIENT_KINDS = (".js", ".css", ".svg", ".png", ".html", ".json")


class Built(NamedTuple):
    size: int  # in bytes, of all that a visitor's browser keeps
    notes: list[str]


def build_site(out: Path, pyodide_folder: Path, plugins: Sequence[Path] = ()) -> Built:
    notes: list[str] = []
    runtime = pyodide.files_in(pyodide_folder)
    files = archives.files_under(archives.PACKAGE / "web", _CLIENT_KINDS)
    templates = {name: files.pop(name) for name in [*files] if _is_page(name)}
    files |= archives.inside(
        "locales", variants.with_their_messages(catalogues.page_files(), plugins)
    )
    compiled = variants.with_their_messages(catalogues.compiled_files(), plugins)
    python = archives.own_python() | archives.inside("hexstead/locales", compiled)
    python |= variants.package_of(plugins)
    if isinstance(binary := engine.find(pyodide_folder), Path):
        python["hexstead_engine.so"] = binary.read_bytes()
    else:
        notes.append(binary)
    try:
        name, stdlib = runtime["stdlib"]
        at_the_start = python | archives.library("markdown_it")
        stdlib, ready = bytecode.compiled(pyodide_folder, stdlib, at_the_start)
        runtime["stdlib"], python = (name, stdlib), python | ready
    except bytecode.NoBytecode as why:
        notes.append(f"A first visit will take some seconds longer to start, as {why}.")
    files |= archives.inside("engine", _engine(runtime, python, plugins))
    files["workbench/originals.json"] = json.dumps(originals()).encode()
    files["licences.txt"] = licences.notices(pyodide.version_in(pyodide_folder))
    app = f"app-{_digest(pages.entrance(templates, 'app', files))}"
    # GitHub Pages would otherwise pass the folder through Jekyll.
    site = archives.inside(app, files) | {".nojekyll": b""} | pages.entrance(templates, app, files)
    write_site(out, app, site)
    return Built(sum(map(len, site.values())), notes)


def _is_page(name: str) -> bool:
    return name.endswith(".html") and "/" not in name


def _engine(runtime: dict[str, tuple[str, bytes]], python: Files, plugins: Sequence[Path]) -> Files:
    """All that Python needs in the browser, and index.json, which tells the page what is where."""
    files: Files = {}

    def add(name: str, data: bytes) -> dict[str, Any]:
        # Some hosts label a .gz file so that the browser unpacks it, which would change its digest.
        url = f"{name}.gzip"
        files[url] = archives.gzipped(data)
        return {"url": url, "bytes": len(files[url])}

    parts = {part: add(*file) for part, file in runtime.items()}
    parts["hexstead"] = add("hexstead.tar", archives.tarred(python))
    extras = {
        name: add(f"{name}.tar", archives.tarred(archives.library(name)))
        for name in archives.LIBRARIES
    }
    prepared = {
        code: add(f"answers-{code}.json", json.dumps(answers.prepared(code, plugins)).encode())
        for code in catalogues.languages()
    }
    index = {"format": 1, "build": _digest(files), "files": parts, "extras": extras}
    return files | {"index.json": json.dumps({**index, "answers": prepared}).encode()}


def _digest(files: Files) -> str:
    each = {name: sha256(data).hexdigest() for name, data in files.items()}
    return sha256(json.dumps(each, sort_keys=True).encode()).hexdigest()[:12]
