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
from hexstead.site.building import archives, licences, pages, pyodide, variants
from hexstead.site.building.archives import Files
from hexstead.site.building.folder import write_site

_CLIENT_KINDS = (".js", ".css", ".svg", ".png", ".html", ".json")


class Built(NamedTuple):
    size: int  # in bytes, of all that a visitor's browser keeps
    notes: list[str]


def build_site(out: Path, pyodide_folder: Path, plugins: Sequence[Path] = ()) -> Built:
    notes: list[str] = []
    files = archives.files_under(archives.PACKAGE / "web", _CLIENT_KINDS)
    templates = {name: files.pop(name) for name in [*files] if _is_page(name)}
    files |= archives.inside(
        "locales", variants.with_their_messages(catalogues.page_files(), plugins)
    )
    compiled = variants.with_their_messages(catalogues.compiled_files(), plugins)
    python = archives.own_python() | archives.inside("hexstead/locales", compiled)
    python |= variants.package_of(plugins)
    files |= archives.inside("engine", _engine(pyodide_folder, python))
    files["licences.txt"] = licences.notices(pyodide.version_in(pyodide_folder))
    app = f"app-{_digest(pages.entrance(templates, 'app', files))}"
    # GitHub Pages would otherwise pass the folder through Jekyll.
    site = archives.inside(app, files) | {".nojekyll": b""} | pages.entrance(templates, app, files)
    write_site(out, app, site)
    return Built(sum(map(len, site.values())), notes)


def _is_page(name: str) -> bool:
    return name.endswith(".html") and "/" not in name


def _engine(pyodide_folder: Path, python: Files) -> Files:
    """All that Python needs in the browser, and index.json, which tells the page what is where."""
    files: Files = {}

    def add(name: str, data: bytes) -> dict[str, Any]:
        # Some hosts label a .gz file so that the browser unpacks it, which would change its digest.
        url = f"{name}.gzip"
        files[url] = archives.gzipped(data)
        return {"url": url, "bytes": len(files[url])}

    parts = {part: add(*file) for part, file in pyodide.files_in(pyodide_folder).items()}
    parts["hexstead"] = add("hexstead.zip", archives.zipped(python))
    extras = {
        name: add(f"{name}.zip", archives.zipped(archives.library(name)))
        for name in archives.LIBRARIES
    }
    answers: dict[str, Any] = {}
    index = {"format": 1, "build": _digest(files), "files": parts, "extras": extras}
    return files | {"index.json": json.dumps({**index, "answers": answers}).encode()}


def _digest(files: Files) -> str:
    each = {name: sha256(data).hexdigest() for name, data in files.items()}
    return sha256(json.dumps(each, sort_keys=True).encode()).hexdigest()[:12]
