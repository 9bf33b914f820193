"""A made-up language, in which every letter has an accent. A plain word in it was never marked.

Set HEXSTEAD_LOCALES to the folder that `write` was given, and read in the language `CODE`.
"""

import re
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.pofile import write_po

from hexstead.language.catalogues import po_paths
from hexstead.language.po_files import forms_of, read_file

CODE = "qaa"
_LETTERS = "áƀçďéƒğĥíĵķĺɱñóƥɋřšťúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())


def accented(english):
    pieces = re.split(r"(\{\w*\})", english)
    return "".join(p if n % 2 else p.translate(_ACCENTS) for n, p in enumerate(pieces))


def write(folder):
    """It has the messages that German has."""
    catalogue = Catalog(fuzzy=False)
    for path in po_paths("de"):
        for entry in (entry for entry in read_file(path) if entry.id):
            forms = tuple(map(accented, forms_of(entry.id)))
            catalogue.add(entry.id, forms if forms[1:] else forms[0], context=entry.context)
    (folder / CODE).mkdir(parents=True)
    with (folder / CODE / "all.po").open("wb") as file:
        write_po(file, catalogue, width=0)


def plain_words(text):
    """Those of two letters or more, outside blanks."""
    return re.findall(r"[A-Za-z]{2,}", re.sub(r"\{\w*\}", "", text))
