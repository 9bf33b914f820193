"""Taking a game from one host to another. The file is a record, which need not be finished."""

from hexstead.engine.formats.reading import Json
from hexstead.host.jobs.imports import read_import
from hexstead.host.registry import Registry
from hexstead.language.text import t
from hexstead.table.companion.play import CompanionPlay
from hexstead.table.refusal import Refusal
from hexstead.table.table import Table


def exported(table: Table) -> Json:
    """It shows every hand, but not the secret of the dice to come."""
    record = table.record() if table.status == "over" else table.record_so_far()
    more: Json = {} if table.setup.uploaded else {"settings": table.setup.settings.shown}
    if isinstance(table.play, CompanionPlay) and not table.setup.uploaded:
        more["entries"] = table.play.entry_starts
    return {**record, "table": {**record["table"], **more}}


def require_no_secrets(table: Table, seat: int | None) -> None:
    """Among people who do not share a device, a running game must not be exported."""
    if table.status == "over":
        return
    if seat is None:
        raise Refusal(401, "That needs a seat's token.")
    # A companion knows no hands, but a plug-in may have it keep secrets.
    if not (table.setup.companion and table.play.game.rules.trusted):
        detail = t("This game can be exported once it is over, as the file shows every secret.")
        raise Refusal(409, detail)


async def import_game(registry: Registry, file: bytes | str) -> Json:
    stored, tokens = await registry.workers.analyse(read_import, file)
    seats = [{"token": token, "seat": seat} for seat, token in enumerate(tokens)]
    return {"id": await registry.add_stored(stored), "seats": seats}
