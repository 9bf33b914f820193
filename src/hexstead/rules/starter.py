"""The small working plug-in that `hexstead new` and the workbench start from."""

import keyword
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Template

from hexstead import variant


def starter(words: Sequence[str]) -> str:
    """Its code, for a name made of these lower-case words."""
    class_name = "".join(map(str.capitalize, words))
    if keyword.iskeyword(class_name) or class_name in (*variant.__all__, "Wish"):
        class_name += "Rules"
    template = files("hexstead.rules").joinpath("starter.py.jinja").read_text("utf-8")
    code: str = Template(template, keep_trailing_newline=True).render(
        name="-".join(words), class_name=class_name, title=" ".join(words).capitalize()
    )
    return code
