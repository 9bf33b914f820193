"""Every message has its German, every German is used, and another language needs no code."""

import shutil
from pathlib import Path

import pytest

from hexstead import Game
from hexstead.language import catalogues, po_files
from hexstead.language.catalogues import po_paths, translated
from hexstead.language.text import t, tn
from hexstead.rules import load_plugin
from hexstead.translating import inventory, updating

TREASURE = Path(__file__).parents[2] / "examples/treasure.py"


@pytest.fixture(scope="module")
def messages():
    return inventory.of_hexstead()


@pytest.fixture(autouse=True)
def fresh_catalogues():
    catalogues.forget()
    yield
    catalogues.forget()


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_no_message_is_untranslated_or_unused(messages):
    assert len(messages) > 2500
    assert list(updating.problems(messages, po_paths("de"))) == [], "Run `hexstead translate de`."


def test_the_files_say_where_each_message_is_used(messages):
    """Pages are sent only the messages that name a page's file."""
    for key, entry, _, _ in updating.entries_in(po_paths("de")):
        places = [place for place, _ in entry.locations]
        assert sorted(places) == sorted(messages[key].places), "Run `hexstead translate de`."


def test_the_search_finds_each_kind_of_fault(messages, tmp_path):
    pages = shutil.copytree(catalogues.LOCALES / "de", tmp_path / "de") / "pages.po"
    replace(pages, 'msgid "Working…"', 'msgid "Idling…"')
    replace(pages, 'msgstr "Zeile {line}"', 'msgstr "Zeile {zeile}"')
    replace(pages, 'msgstr "Angehalten."', 'msgstr ""')
    assert dict(updating.problems(messages, sorted(pages.parent.iterdir()))) == {
        "Working…": "it is not translated",
        "Idling…": "nothing uses it, but it is in pages.po",
        "Line {line}": "it differs from the English in {line}, {zeile}",
        "Stopped.": "it is not translated",
    }


def test_a_language_with_three_plurals_is_added_without_code(hexstead, monkeypatch, messages):
    monkeypatch.setattr(inventory, "of_hexstead", lambda: messages)
    assert f"{len(messages):,} to see to" in hexstead("translate", "pl", "--folder", "mine").out
    empty = 'msgid_plural "After {count} games"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    filled = empty.replace('""', '"jedna"', 1).replace('""', '"kilka"', 1).replace('""', '"wiele"')
    replace(Path("mine/pl/pages.po"), empty, filled)
    assert f"{len(messages) - 1:,} to see to" in hexstead("translate", "pl", "--folder", "mine").out
    assert hexstead("translate", "pl", "--folder", "mine", "--check").code == 1

    monkeypatch.setenv("HEXSTEAD_LOCALES", "mine")
    catalogues.forget()
    said = [tn("After {count} game", "After {count} games", n) for n in (1, 2, 5, 12, 22, 1002)]
    assert translated(said, "pl") == ["jedna", "kilka", "wiele", "wiele", "kilka", "kilka"]
    assert translated(t("Stopped."), "pl") == "Stopped."
    assert b'"Polski"' in catalogues.page_file("index.json")


@pytest.mark.parametrize("code", ["en", "../x", "German"])
def test_a_code_that_is_no_language_is_refused(hexstead, code):
    done = hexstead("translate", code, "--folder", ".")
    assert (done.code, list(Path().iterdir())) == (2, []) and "such as fr" in done.err


def test_a_plug_in_works_without_a_catalogue_and_may_bring_one(hexstead):
    plugin = Path(shutil.copy(TREASURE, ".")).resolve()

    def about():
        catalogues.forget()
        return translated(Game(load_plugin(plugin)[0]).rules.describe(), "de")

    title = about()["title"]
    assert about()["verbs"]["road"]["label"] == "Straße bauen"
    hexstead("translate", "de", "--plugin", plugin)
    own = plugin.with_suffix(".de.po")
    replace(own, f'msgid "{title}"\nmsgstr ""', f'msgid "{title}"\nmsgstr "Schätze"')
    assert about()["title"] == "Schätze"
    own.write_text('msgid "unfinished')
    assert about()["title"] == title


@pytest.mark.parametrize(
    "saved", [lambda text: "\ufeff" + text, lambda text: text.replace("\n", "\r\n")]
)
def test_a_catalogue_may_be_saved_as_windows_does(tmp_path, saved):
    clean = catalogues.LOCALES / "de/words.po"
    (tmp_path / "a.po").write_bytes(saved(clean.read_text(encoding="utf-8")).encode())
    assert po_files.compiled([tmp_path / "a.po"]) == po_files.compiled([clean])
