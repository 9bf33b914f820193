"""The builder's own plug-ins, which the site's Python finds as it would an installed package."""

import json
from collections.abc import Sequence
from pathlib import Path

from hexstead.engine.errors import InvalidInput
from hexstead.language import catalogues, po_files
from hexstead.rules import plugins
from hexstead.site.building.archives import Files
from hexstead.user_code import UserFile

_PACKAGE = "hexstead_site_variants"


def package_of(paths: Sequence[Path]) -> Files:
    if not paths:
        return {}
    files = {f"{_PACKAGE}/__init__.py": b""}
    entries = [f"[{plugins.ENTRY_POINTS}]"]
    for number, path in enumerate(paths):
        file = UserFile.read(path)
        plugins.names_in(file)  # which says what is wrong with it
        if file.neighbours:
            raise InvalidInput(
                f"a plug-in for the site must be one file, and {file.name} imports "
                f"{file.neighbours[0][0]}.py"
            )
        files[f"{_PACKAGE}/plugin_{number}.py"] = file.code
        entries.append(f"{path.stem} = {_PACKAGE}.plugin_{number}")
    about = f"Metadata-Version: 2.1\nName: {_PACKAGE}\nVersion: 1\n"
    return files | {
        f"{_PACKAGE}-1.dist-info/METADATA": about.encode(),
        f"{_PACKAGE}-1.dist-info/entry_points.txt": "\n".join(entries).encode(),
    }


def with_their_messages(compiled: Files, paths: Sequence[Path]) -> Files:
    """Compiled catalogues, by name, with what the plug-ins' own add to them."""
    result = dict(compiled)
    for name, data in compiled.items():
        own = [catalogues.plugin_po_path(path, name.removesuffix(".json")) for path in paths]
        if own := [path for path in own if path.is_file()]:
            catalogue = json.loads(data)
            catalogue["messages"] = po_files.compiled(own)["messages"] | catalogue["messages"]
            result[name] = json.dumps(catalogue, ensure_ascii=False).encode()
    return result
