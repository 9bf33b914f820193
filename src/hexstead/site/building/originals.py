"""What the workbench offers to start from. It is a file of the site, so no one waits for Python."""

from importlib.resources import files

from hexstead.engine.formats.reading import Json
from hexstead.language.catalogues import languages, translated
from hexstead.language.text import t
from hexstead.rules import shelf
from hexstead.rules.presets import PRESETS
from hexstead.rules.starter import starter

_STARTER = ("wishing", "well")
_GAMES = ("base", "rally", "terraformers")


def originals() -> Json:
    """`variants` can be edited, and `games` are what a variant can be added to."""
    variants = [
        {
            "file": f"{'_'.join(_STARTER)}.py",
            "title": _in_every_language(t("A small starter")),
            "code": starter(_STARTER),
        }
    ]
    for name, preset in shelf.presets().items():
        file = f"{name.replace('-', '_')}.py"
        title = _in_every_language(preset.description.title)
        variants.append(
            {"file": file, "title": title, "code": (files(shelf) / file).read_text("utf-8")}
        )
    games = [
        {"name": name, "title": _in_every_language(PRESETS[name].description.title)}
        for name in _GAMES
    ]
    return {"variants": variants, "games": games}


def _in_every_language(text: str) -> dict[str, str]:
    return {language: str(translated(text, language)) for language in languages()}
