"""The commands that a table takes, over HTTP or a socket."""

from typing import Annotated, Literal

from hexstead.host import limits
from hexstead.host.requests.fields import (
    Cards,
    Check,
    Name,
    Outcome,
    SeatNumber,
    Seats,
    Shape,
    Terms,
    Word,
    a_bot_or,
    one_line,
)
from hexstead.host.requests.shapes import Looks


class Tagged(Shape):
    """A command, which a WebSocket's reply names by its `id`."""

    id: Annotated[int, Terms(ge=-(2**53), le=2**53)] | Word | None = None
    key: Annotated[str, Terms(min_length=1, max_length=64)] | None = None


class Act(Tagged):
    type: Literal["action"] = "action"
    action: Word
    version: int
    outcome: Outcome | None = None


class ActMany(Tagged):
    type: Literal["actions"]
    actions: Annotated[list[Word], Terms(min_length=1, max_length=limits.ACTIONS_AT_ONCE)]
    version: int
    joins: bool = False
    outcome: Outcome | None = None


class Undo(Tagged):
    type: Literal["undo"]
    version: int
    to: Annotated[int | None, Terms(ge=0, description="At a companion, a move to go back to")] = (
        None
    )


class Propose(Tagged):
    type: Literal["offer"]
    give: Cards
    get: Cards
    to: Annotated[Seats, Terms(min_length=1)] | None = None
    counter_to: int | None = None


class Answer(Tagged):
    type: Literal["answer"]
    offer: int
    accept: bool


class Withdraw(Tagged):
    type: Literal["withdraw"]
    offer: int


class Say(Tagged):
    type: Literal["chat"]
    text: Annotated[str, Terms(max_length=limits.CHAT_LENGTH), Check(one_line)]
    name: Name | None = None


class Profile(Tagged, Looks):
    type: Literal["profile"]
    muted: bool | None = None
    blocked: Seats | None = None
    auto_pass: bool | None = None
    skip_build: bool | None = None


class Standing(Tagged):
    type: Literal["standing"]
    ask: Literal["always", "once", "never"] | None = None
    wish: Word | None = None


class StandIn(Tagged):
    type: Literal["stand_in"]
    seat: SeatNumber
    on: bool


class Fill(Tagged):
    type: Literal["fill"]
    seat: SeatNumber
    bot: Annotated[Word, a_bot_or()]


class Reopen(Tagged):
    type: Literal["reopen"]
    seat: SeatNumber


class Admit(Tagged):
    type: Literal["admit"]
    code: Word
    allow: bool


class End(Tagged):
    type: Literal["end"]
    agree: bool


class Plain(Tagged):
    """A command with no fields."""

    type: Literal["leave", "resign", "rematch", "ping"]


Command = Annotated[
    Act
    | ActMany
    | Undo
    | Propose
    | Answer
    | Withdraw
    | Say
    | Profile
    | Standing
    | StandIn
    | Fill
    | Reopen
    | Admit
    | End
    | Plain,
    Terms(discriminator="type"),
]
