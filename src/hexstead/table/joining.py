"""Coming to a table and leaving it: joins, claims, lent seats and returns."""

from hexstead.language.text import t
from hexstead.table import limits
from hexstead.table.claims import Claim
from hexstead.table.refusal import Refusal
from hexstead.table.seats import Seating, new_token, token_hash
from hexstead.table.table import Change, Table


def join(
    table: Table,
    seat: int | None = None,
    name: str | None = None,
    colour: str | None = None,
    token: str | None = None,
) -> Change:
    """Seat a guest. One who brings a token that has a seat already is repeating the request."""
    seating, token = table.seating, token or new_token()
    if (taken := seating.find_token(token)) is not None:
        return Change(tell=(), reply={"seat": taken, "token": token})
    if seat is None or not (_is_lent(table, seat) and table.status == "waiting"):
        seat = seating.open_seat(seat)
    seating = seating.joined(seat, token_hash(token), name, colour)
    return Change(seating=seating, reply={"seat": seat, "token": token})


def arrive(table: Table, seat: int, *, connecting: bool) -> Change | None:
    """What changes because a seat's owner has sent a request, or is connecting."""
    sitter = table.seating.seats[seat]
    returns = connecting and sitter.stand_in and not sitter.stand_in_lasts
    if not (returns or sitter.awaited):
        return None
    seating = table.seating.changed(seat, awaited=False, stand_in=sitter.stand_in and not returns)
    noted = returns and table.status == "playing"
    return Change(seating=seating, notes=[table.note("returned", seat)] if noted else [])


def claim(table: Table, now: float, seat: int, token: str, name: str | None = None) -> Change:
    """Ask for a seat, or ask again what has come of it."""
    if table.setup.uploaded:
        raise Refusal(403, t("An uploaded game can only be looked at."))
    if (taken := table.seating.find_token(token)) is not None:
        return Change(tell=(), reply={"seat": taken, "status": "granted", "code": None})
    known = table.claims.renew(token_hash(token), now)
    if not known and seat not in table.seating.people and not _is_lent(table, seat):
        raise Refusal(
            409, t("Only a person's seat, or one that was lent to a bot, can be claimed.")
        )
    asked = known or table.claims.add(seat, name, token_hash(token), now)
    status = "refused" if asked.refused else "waiting"
    reply = {"seat": asked.seat, "status": status, "code": asked.code}
    return Change(tell=() if known else None, reply=reply)


def admit(table: Table, seat: int, now: float, *, code: str, allow: bool) -> Change:
    asked = table.claims.find(code)
    if asked is None:
        return Change(tell=())
    if allow:
        asked.allowed.add(seat)
    else:
        asked.refused = True
    return grant_claim(table, now) or Change()


def grant_claim(table: Table, now: float) -> Change | None:
    """The change for a claim that has enough support, if one has."""
    for asked in table.claims:
        here = [seat for seat in table.seating.people if table.presence.is_looking(seat, now)]
        if asked.is_granted(here):
            note = table.note("handed_over", asked.seat)
            return Change(seating=_handed_over(table.seating, asked), notes=[note], claim=asked)
    return None


def _handed_over(seating: Seating, asked: Claim) -> Seating:
    sitter = seating.seats[asked.seat]
    if sitter.kind != "human":
        return seating.joined(asked.seat, asked.token_hash, asked.name)
    hashes = [*sitter.claimed_hashes, asked.token_hash][1 - limits.TOKENS :]
    return seating.changed(asked.seat, claimed_hashes=hashes)


def fill(table: Table, _sender: int, _now: float, /, *, seat: int, bot: str) -> Change:
    return Change(seating=table.seating.lent_to(seat, bot))


def reopen(table: Table, _sender: int, _now: float, /, *, seat: int) -> Change:
    _require_waiting(table)
    if not _is_lent(table, seat):
        raise Refusal(409, t("That seat was not lent to a bot."))
    return Change(seating=table.seating.reopened(seat))


def leave(table: Table, seat: int, _now: float) -> Change:
    _require_waiting(table)
    return Change(seating=table.seating.reopened(seat))


def check_removal(table: Table, seat: int | None) -> None:
    """Refuse unless this seat may remove the table now."""
    if seat is None:
        raise Refusal(401, t("That needs a seat's token."))
    seats = table.seating.seats
    if not seats[seat].host:
        raise Refusal(403, t("Only the table's host can remove it."))
    others = [other for other in table.seating.people if other != seat]
    if table.status == "playing" and not all(seats[other].resigned for other in others):
        raise Refusal(409, t("Other people are playing here. End the game first."))


def _is_lent(table: Table, seat: int) -> bool:
    return seat in table.seating.bots and table.seating.seats[seat].lent


def _require_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal(409, t("The game has begun."))
