"""`hexstead site`: what it writes, what it refuses, and what it leaves alone."""

import gzip
import io
import json
import os
import re
import shutil
import struct
import sys
import tarfile
from pathlib import Path

import pytest

from hexstead import InvalidInput
from hexstead.language.catalogues import languages
from hexstead.site.building import folder, pyodide
from hexstead.site.building.folder import write_site

ROOT = Path(__file__).parents[2]
WEB = ROOT / "src/hexstead/web"


def contents(place):
    found = (path for path in place.rglob("*") if path.is_file() and path.name != folder.LIST)
    return {path.relative_to(place).as_posix(): path.read_bytes() for path in found}


def names_in(tar):
    with tarfile.open(fileobj=io.BytesIO(tar)) as archive:
        return archive.getnames()


def version(name):
    return f"app-{name}", {f"app-{name}/lobby/main.js": b"code", "index.html": name.encode()}


@pytest.fixture
def app(site_folder):
    [found] = site_folder.glob("app-*")
    return found


@pytest.fixture
def small_pyodide(tmp_path):
    """It has the right files, with next to nothing in them."""
    place = tmp_path / "pyodide"
    place.mkdir()
    info = {"abi_version": "none", "python": "3.14.2"}
    for name, text in {
        "package.json": json.dumps({"name": "pyodide", "version": pyodide.VERSION}),
        "pyodide-lock.json": json.dumps({"info": info}),
        "pyodide.mjs": "//",
        "pyodide.asm.mjs": "//",
        "pyodide.asm.wasm": "\0asm",
        "python_stdlib.zip": "PK",
    }.items():
        (place / name).write_text(text)
    return place


def test_the_whole_site_is_under_15_mb(site_folder):
    assert 5e6 < sum(map(len, contents(site_folder).values())) < 15e6


def test_pages_have_a_policy_and_name_only_files_that_are_there(site_folder):
    pages = {page.name: page.read_text() for page in site_folder.glob("*.html")}
    assert pages.keys() == {page.name for page in WEB.glob("*.html")}
    for name, html in pages.items():
        assert html.index("Content-Security-Policy") < html.index("<link"), name
        for address in re.findall(r'(?:href|src|data-main)="([^"#]+)"', html):
            assert address[0] != "/" and (site_folder / address).exists(), (name, address)


def test_only_one_module_knows_the_servers_addresses():
    pattern = re.compile(r"""["'`(]/(static|table|join|replay)/|(href|src): ["`]/""")
    files = [path for kind in ("js", "css", "svg") for path in WEB.rglob(f"*.{kind}")]
    assert {path.name for path in files if pattern.search(path.read_text())} <= {"addresses.js"}
    assert pattern.search('el("a", { href: "/" })')


def test_the_manifests_icons_are_pngs_of_the_stated_sizes(site_folder):
    icons = json.loads((site_folder / "manifest.json").read_bytes())["icons"]
    assert {(icon["sizes"], icon["purpose"]) for icon in icons} >= {
        ("192x192", "any"),
        ("512x512", "maskable"),
    }
    for icon in icons:
        size = struct.unpack(">II", (site_folder / icon["src"]).read_bytes()[16:24])
        assert "x".join(map(str, size)) == icon["sizes"]


def test_every_library_comes_with_its_licence(app):
    extras = json.loads((app / "engine/index.json").read_bytes())["extras"]
    archives = [gzip.decompress((app / "engine" / f["url"]).read_bytes()) for f in extras.values()]
    names = [name for data in archives for name in names_in(data)]
    notices = (app / "licences.txt").read_text(encoding="utf-8")
    parts = re.split(r"(?m)^(\S+) \S+\n===+\n", notices)
    texts = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert "Mozilla Public License" in texts["Pyodide"]
    for package in {name.split("/")[0] for name in names} | {"hexstead"}:
        [text] = [texts[one] for one in texts if one.lower().replace("-", "_").startswith(package)]
        assert "Copyright" in text, package


def test_what_a_first_visit_imports_is_compiled_ahead(app):
    assert any(
        name.startswith("hexstead/site/__pycache__/browser_host.")
        for name in names_in(gzip.decompress((app / "engine/hexstead.tar.gzip").read_bytes()))
    )
    assert b"asyncio/events.pyc" in gzip.decompress(next(app.glob("*/*stdlib*")).read_bytes())


def test_every_language_has_its_files(app):
    answers = json.loads((app / "engine/index.json").read_bytes())["answers"]
    assert [*answers] == languages()
    assert {path.stem for path in (app / "locales").iterdir()} == {"index", *languages()[1:]}


def test_the_tests_use_the_pyodide_that_the_command_gets():
    wanted = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert wanted == pyodide.VERSION


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("pyodide.asm.wasm", None, "has no pyodide.asm.wasm"),
        ("pyodide.asm.wasm", "<html>", "pyodide.asm.wasm is damaged"),
        ("pyodide-lock.json", "{", "pyodide-lock.json is damaged"),
        ("package.json", '{"name": "other", "version": "1"}', "is not Pyodide's folder"),
        ("package.json", '{"name": "pyodide", "version": "0.26.4"}', "holds Pyodide 0.26.4"),
    ],
)
def test_a_wrong_pyodide_is_refused(hexstead, small_pyodide, name, text, complaint):
    (small_pyodide / name).write_text(text) if text else (small_pyodide / name).unlink()
    code, _, said = hexstead("site", "--out", "out", "--pyodide", small_pyodide)
    assert (code, Path("out").exists()) == (2, False)
    assert complaint in said and "npm install pyodide@" in said


def test_without_npm_it_says_what_to_do(hexstead, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    code, _, said = hexstead("site", "--out", "out")
    assert code == 2 and "no npm" in said and "--pyodide" in said


@pytest.mark.skipif(sys.platform == "win32", reason="its npm is a shell script")
def test_npm_is_asked_for_the_package_by_name(small_pyodide, monkeypatch, tmp_path):
    packed, npm, target = (
        tmp_path / f"pyodide-{pyodide.VERSION}.tgz",
        tmp_path / "npm",
        tmp_path / "t",
    )
    with tarfile.open(packed, "w:gz") as archive:
        archive.add(small_pyodide, "package")
    npm.write_text(f'#!/bin/sh\n[ "$1 $2" = "pack {pyodide.PACKAGE}" ] && cp "{packed}" "$5"\n')
    npm.chmod(0o755)
    target.mkdir()
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert pyodide.files_in(pyodide.download(target)) == pyodide.files_in(small_pyodide)

    packed.unlink()
    with pytest.raises(InvalidInput, match=r"npm could not get pyodide@.*No such file"):
        pyodide.download(target)


def test_a_plug_in_is_offered_in_the_lobby(hexstead, small_pyodide):
    shutil.copy(ROOT / "examples/treasure.py", ".")
    done = hexstead("site", "--out", "out", "--pyodide", small_pyodide, "--plugin", "treasure.py")
    assert "Wrote out" in done.out and "longer to start" in done.out
    [engine] = Path("out").glob("app-*/engine")
    file = json.loads((engine / "index.json").read_bytes())["answers"]["en"]["url"]
    answers = json.loads(gzip.decompress((engine / file).read_bytes()))
    [offered] = [one["reply"]["rules"] for one in answers if one["path"] == "/api/rules"]
    assert "treasure" in [rules["name"] for rules in offered]


def test_a_broken_plug_in_is_refused(hexstead, small_pyodide):
    Path("bad.py").write_text("import hexstead\nnonsense\n")
    done = hexstead("site", "--out", "out", "--pyodide", small_pyodide, "--plugin", "bad.py")
    assert (done.code, Path("out").exists()) == (2, False)
    assert "bad.py, line 2" in done.err


def test_a_rebuild_keeps_the_version_before_and_the_users_files(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, *version("a"))
    (tmp_path / "app-a/notes.txt").write_text("mine too")
    for name in "bcdd":
        write_site(tmp_path, *version(name))
    own = {"CNAME": b"mine", "app-a/notes.txt": b"mine too"}
    assert contents(tmp_path) == own | version("c")[1] | version("d")[1]
    assert not (tmp_path / "app-b").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_a_page_of_the_users_own_is_never_replaced(tmp_path, built_before):
    if built_before:
        write_site(tmp_path, *version("a"))
    (tmp_path / "index.html").write_text("my page")
    before = contents(tmp_path)
    with pytest.raises(InvalidInput, match=r"index\.html is in the way"):
        write_site(tmp_path, *version("b"))
    assert contents(tmp_path) == before


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    write_site(tmp_path, *version("a"))
    with monkeypatch.context() as patch:
        write = folder._write

        def write_until_the_page(place, name, data):
            write(place, name, data)
            if name == "index.html":
                raise OSError(28, "No space left on device")

        patch.setattr(folder, "_write", write_until_the_page)
        with pytest.raises(InvalidInput, match="No space left"):
            write_site(tmp_path, *version("b"))
    write_site(tmp_path, *version("c"))
    assert contents(tmp_path) == version("a")[1] | version("c")[1]


def test_nothing_outside_the_folder_is_removed_whatever_its_list_says(tmp_path):
    out = tmp_path / "out"
    write_site(out, *version("a"))
    (tmp_path / "outside").write_bytes(b"code")
    listed = json.loads((out / folder.LIST).read_bytes())
    listed["files"]["../outside"] = listed["files"]["app-a/lobby/main.js"]
    (out / folder.LIST).write_text(json.dumps(listed))
    write_site(out, *version("b"))
    assert (tmp_path / "outside").exists()


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(InvalidInput, match="must name a folder"):
        write_site(tmp_path / "out", *version("a"))
