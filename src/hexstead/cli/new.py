"""`hexstead new`."""

import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from hexstead.cli.terminal import echo
from hexstead.engine.errors import InvalidInput, quoted

_LONGEST = 40


def new(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="Such as wishing-well, or a .py file's path.")
    ],
) -> None:
    """Write a small working plug-in to start from."""
    from hexstead.rules import recommended
    from hexstead.rules.presets import PRESETS
    from hexstead.rules.starter import starter

    given = Path(name.strip())
    words = re.split(r"[\s_-]+|(?<=[a-z0-9])(?=[A-Z])", re.sub(r"(?i)\.py$", "", given.name))
    words = [word.lower() for word in words if word]
    plain = "-".join(words)
    if not re.fullmatch(r"[a-z][a-z0-9-]*", plain) or len(plain) > _LONGEST:
        raise InvalidInput(
            f"{quoted(name)} must begin with a letter, and be up to {_LONGEST} of a-z, 0-9 and -"
        )
    if plain in (*PRESETS, recommended.NAME):
        raise InvalidInput(f"Hexstead has rules named {plain!r} already; choose another name")
    path = given if given.suffix == ".py" else given.with_name(f"{'_'.join(words)}.py")
    text = starter(words)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InvalidInput(f"{path} exists already; it was left as it is") from None
    except OSError as error:
        raise InvalidInput(f"cannot write {path}: {error.strerror}") from None
    typed = shlex.quote(path.as_posix())
    echo(f"Wrote {path}. Now:")
    echo(f"  hexstead check {typed}       plays random games, and looks for mistakes")
    echo(f"  hexstead --plugin {typed}    opens the lobby; each save counts for new tables")
