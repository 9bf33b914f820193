"""Every message of Hexstead, or of one plug-in, with the files that it is in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hexstead import rules
from hexstead.bots.factory import BOT_NAMES
from hexstead.language.catalogues import LOCALES
from hexstead.language.po_files import key_of
from hexstead.language.text import WORD, Message
from hexstead.table.seats import COLOURS
from hexstead.translating import declared, written

PACKAGE = LOCALES.parent
_ENGLISH_ONLY = ("cli", "envs", "training", "translating")


@dataclass
class Use:
    message: Message
    places: list[str] = field(default_factory=list)
    rivals: list[Message] = field(default_factory=list)  # of the same key, but another plural


Inventory = dict[str, Use]


def of_hexstead() -> Inventory:
    found = _gathered(_written_in_package())
    return _gathered(_declared_in_package(found), found)


def of_plugin(path: Path) -> Inventory:
    """Less the words that the base game has too."""
    names = rules.load_plugin(path)
    usual = set(declared.messages_of(rules.named_rules("base")))
    found = list(written.messages_in(path))
    for variation in (one for name in names for one in declared.variations(name)):
        for message, plugin in declared.messages_of(variation):
            is_new = (message, "") not in usual
            if is_new if message.context == WORD else plugin and path.samefile(plugin):
                found.append(message)
    return _gathered((message, path.name) for message in found)


def _written_in_package() -> Iterator[tuple[Message, str]]:
    for path in sorted(PACKAGE.rglob("*")):
        place = path.relative_to(PACKAGE)
        if place.parts[0] not in _ENGLISH_ONLY:
            yield from ((message, place.as_posix()) for message in written.messages_in(path))


def _declared_in_package(known: Inventory) -> Iterator[tuple[Message, str]]:
    yield from ((written.word(name), "table/seats.py") for name in (*COLOURS, *BOT_NAMES))
    for preset in (one for one in rules.catalogue() if one["group"] != "plug-ins"):
        is_a_course = preset["group"] == "courses"
        built = declared.variations(preset["name"])
        for variation in [next(built)] if is_a_course else built:
            for message, plugin in declared.messages_of(variation):
                if key_of(message.context, message.english) not in known:
                    yield message, Path(plugin or PACKAGE / "rules").relative_to(PACKAGE).as_posix()


def _gathered(found: Iterable[tuple[Message, str]], into: Inventory | None = None) -> Inventory:
    inventory = {} if into is None else into
    for message, place in found:
        if not (message.context or any(map(str.isalpha, message.english))):
            continue  # such as "3 + 1"
        use = inventory.setdefault(key_of(message.context, message.english), Use(message))
        if place not in use.places:
            use.places.append(place)
        if message not in (use.message, *use.rivals):
            use.rivals.append(message)
    return inventory
