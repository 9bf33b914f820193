"""`hexstead tables`."""

import time
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hexstead import InvalidInput
from hexstead.cli.serve import DataOption
from hexstead.cli.terminal import echo, printable

if TYPE_CHECKING:
    from hexstead.host.store import Latest

_DAY = 24 * 60 * 60


def tables(
    ids: Annotated[list[str] | None, typer.Argument(help="Only the tables with these ids.")] = None,
    older_than: Annotated[
        float | None,
        typer.Option(min=0, metavar="DAYS", help="Only those with no move for this many days."),
    ] = None,
    finished: Annotated[bool, typer.Option("--finished", help="Only finished games.")] = False,
    archive: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Move them to this other data folder.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Delete them for good.")] = False,
    data: DataOption = None,
) -> None:
    """List the stored tables, or archive or remove some of them."""
    from hexstead.server import data_folder, storage
    from hexstead.server.jobs import served_plugins

    folder = data or data_folder.default_folder()
    if not (folder / storage.FILE_NAME).is_file():
        raise InvalidInput(f"no tables are kept in {folder}")
    if archive and (remove or archive.resolve() == folder.resolve()):
        raise InvalidInput("--archive takes another folder than --data, and goes without --remove")
    if remove and not (ids or finished or older_than is not None):
        raise InvalidInput("say which tables to remove: by id, --older-than or --finished")
    latest = time.time() - _DAY * older_than if older_than is not None else float("inf")
    with data_folder.locked(folder) if archive or remove else nullcontext():
        chosen, unknown = {}, set(ids or ())
        for row in data_folder.stored_tables(folder):
            if ids and row.id not in unknown:
                continue
            unknown.discard(row.id)
            status, line = _describe(row)
            if row.at <= latest and (status == "over" or not finished):
                chosen[row.id] = line
        if unknown:
            raise InvalidInput(f"there is no table {min(unknown)!r} in {folder}")
        if archive:
            data_folder.copy_tables(folder, list(chosen), archive)
            served_plugins.copy_kept(folder, archive)
        if archive or remove:
            data_folder.remove_tables(folder, list(chosen))
    done = f" moved to {archive}" if archive else " removed" if remove else ""
    echo("\n".join([*chosen.values(), f"{len(chosen)} table{'s' * (len(chosen) != 1)}{done}."]))


def _describe(row: "Latest") -> tuple[str, str]:
    """A table's status, and its line in the list."""
    from hexstead.table.state import summary
    from hexstead.table.table import DAMAGE

    try:
        about = summary(row.setup, row.seating, row.entry)
        status = about["status"]
        game = f"{about['title']}: {', '.join(seat['name'] for seat in about['seats'])}"
    except DAMAGE:
        status, game = "damaged", ""
    day = time.strftime("%Y-%m-%d", time.localtime(row.at))
    return status, printable(f"{row.id}  {day}  {status:7}  {game}")
