"""Bringing a language's .po files into line with the messages that there are."""

from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, write_po

from hexstead.engine.errors import InvalidInput
from hexstead.language.po_files import fault, forms_of, key_of, read_file
from hexstead.language.text import WORD
from hexstead.translating.inventory import Inventory, Use

# Each file holds the messages whose first place begins so. Those in none are in `table.po`.
_FILES = {
    "kit": ("kit/", "rules/base/printed", "rules/rally/printed", "rules/terraformers/printed"),
    "variants": ("rules/shelf", "rules/seafaring"),
    "rules": ("rules", "engine/", "variant/", "board/", "language/"),
    "pages": ("web/",),
}


def file_for(use: Use) -> str:
    place = use.places[0]
    if use.message.context == WORD:
        return "words.po"
    if place.endswith(".md"):
        return "rulebook.po"
    return next((name for name, at in _FILES.items() if place.startswith(at)), "table") + ".po"


def _read(path: Path) -> Catalog:
    try:
        return read_file(path)
    except (OSError, ValueError, LookupError, PoFileError) as error:
        raise InvalidInput(f"{path} cannot be read: {error}") from error


def entries_in(paths: Iterable[Path]) -> Iterator[tuple[str, Message, Catalog, Path]]:
    for path in paths:
        catalogue = _read(path)
        for entry in (entry for entry in catalogue if entry.id):
            yield key_of(entry.context, forms_of(entry.id)[0]), entry, catalogue, path


def problems(inventory: Inventory, paths: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """The key of each message that is not as it should be, and what is wrong."""
    seen: dict[str, list[str]] = {}
    for key, entry, catalogue, path in entries_in(paths):
        forms = forms_of(entry.string)
        if key not in inventory:
            yield key, f"nothing uses it, but it is in {path.name}"
        elif why := fault(entry, catalogue.num_plurals):
            yield key, why
        elif seen.get(key, forms) != forms:
            yield key, f"{path.name} and another file translate it differently"
        elif entry.context != WORD and forms_of(entry.id) != _ids(inventory[key]):
            yield key, "its English plural has changed"
        seen[key] = forms
    for key, use in inventory.items():
        if key not in seen:
            yield key, "it is not translated"
        if use.rivals:
            yield key, "the source gives it different plurals"


def _ids(use: Use) -> list[str]:
    return [english for english in use.message[:2] if english]


def update(
    inventory: Inventory, language: str, paths: list[Path], path_for: Callable[[Use], Path]
) -> None:
    """Put each message into its own file, with the translation that any of the files had.

    A translation that nothing uses now is kept as a comment at the end of its file.
    """
    old: dict[str, tuple[Message, Path]] = {}
    model = None
    for key, entry, catalogue, path in entries_in(paths):
        if key not in old or any(forms_of(entry.string)):
            old[key], model = (entry, path), catalogue
    files: dict[Path, Catalog] = {}
    for key, use in inventory.items():
        path = path_for(use)
        if path not in files:
            files[path] = _empty(language, model, path)
        _add(files[path], use, old.pop(key, (None,))[0])
    for entry, path in old.values():
        if any(forms_of(entry.string)):
            home = files.get(path) or next(iter(files.values()))
            home.obsolete[entry.context or "", forms_of(entry.id)[0]] = entry
    for path, catalogue in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_written(catalogue))
    for path in set(paths) - set(files):
        path.unlink()


def _empty(language: str, model: Catalog | None, path: Path) -> Catalog:
    try:
        locale = Locale.parse(language, sep="-")
    except (ValueError, UnknownLocaleError):
        locale = None
    catalogue = Catalog(locale, fuzzy=False, header_comment=model.header_comment if model else "")
    if model:
        catalogue.mime_headers = [("Plural-Forms", model.plural_forms)]
    if path.exists():
        catalogue.obsolete = _read(path).obsolete
    return catalogue


def _add(catalogue: Catalog, use: Use, old: Message | None) -> None:
    ids, forms = _ids(use), forms_of(old.string) if old else []
    if use.message.context == WORD and len(forms) == 1:
        ids = ids[:1]  # It is the same for any number.
    is_stale = any(forms) and old is not None and (old.fuzzy or forms_of(old.id) != ids)
    wanted = catalogue.num_plurals if len(ids) > 1 else 1
    forms = [*forms, *[""] * wanted][:wanted]
    entry = catalogue.add(
        (ids[0], ids[1]) if len(ids) > 1 else ids[0],
        tuple(forms) if len(ids) > 1 else forms[0],
        locations=[(place, 0) for place in use.places],
        user_comments=old.user_comments if old else (),
        context=use.message.context,
    )
    entry.flags = {"fuzzy"} if is_stale else set()


def _written(catalogue: Catalog) -> bytes:
    """With a header that has no dates in it, so that a file changes only if a message does."""
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True)
    fields = {
        "Language": catalogue.locale_identifier or "",
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    header = [
        *catalogue.header_comment.splitlines(),
        'msgid ""',
        'msgstr ""',
        *(f'"{name}: {value}\\n"' for name, value in fields.items() if value),
    ]
    return "\n".join([*header, "", ""]).encode() + body.getvalue().rstrip() + b"\n"
