"""What never changes about a table: its rules, its start, its settings and its secret."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Self

from hexstead import fairness
from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.game import Game
from hexstead.language.text import t
from hexstead.rules import named_rules, plugins
from hexstead.rules.companion.module import OPTION as COMPANION
from hexstead.table.refusal import running_rules


def _new_secret() -> str:
    return secrets.token_hex(32)


def choice_of(rules: Rules) -> Json:
    """What `named_rules` needs in order to build these rules again."""
    options = dict(rules.options)
    return {"rules": rules.name, "players": rules.players, "options": options, "board": rules.board}


@dataclass(frozen=True)
class Settings:
    bot_seconds: float = 0
    offer_seconds: float = 15
    turn_seconds: float | None = None
    hints: bool = False
    pass_seconds: float | None = None
    ask: str | None = None

    @cached_property
    def shown(self) -> Json:
        unset = [name for name in ("pass_seconds", "ask") if getattr(self, name) is None]
        return {name: value for name, value in asdict(self).items() if name not in unset}


@dataclass(frozen=True)
class Setup:
    choice: Json
    title: str
    start: str  # a record as JSON, of no moves unless it was uploaded; text takes less memory
    settings: Settings
    secret: str
    dealt: bool = False  # the secret dealt the island
    uploaded: bool = False
    lot: int | None = None  # which of the seats that were asked for plays first
    plugins: Sequence[str] = ()  # the version of each plug-in's file that it is played by
    imported: bool = False  # its first moves were made elsewhere, so its secret proves nothing

    @classmethod
    def deal(cls, rules: Rules, settings: Settings, *, by_lot: bool = False) -> Self:
        secret = _new_secret()
        with running_rules(t("the start of the game")):
            game = Game(rules, seed=fairness.seed_for(secret, "island"))
        lot = fairness.lot(secret, game.players) if by_lot else None
        return replace(cls._of(game, settings, secret), dealt=rules.board is None, lot=lot)

    @classmethod
    def resume(cls, moment: Game, settings: Settings) -> Self:
        """Play on from a position, with new chance."""
        secret = _new_secret()
        with plugins.pinned(plugins.files_of(moment.rules)):
            game = Game.from_position(moment.position(), seed=fairness.seed_for(secret, "island"))
        return cls._of(game, settings, secret)

    @classmethod
    def carry_on(cls, start: Game, settings: Settings) -> Self:
        """For a game that began at another host, whose moves are added to this start."""
        return replace(cls._of(start, settings, _new_secret()), imported=True)

    @classmethod
    def upload(cls, game: Game, about: Json) -> Self:
        """Keep a record to look at. `about` is what its table had added to it."""
        start = json.dumps({**game.record(), "table": about})
        return replace(
            cls._of(game, Settings(), ""), start=start, uploaded=True, lot=about.get("lot")
        )

    @classmethod
    def _of(cls, game: Game, settings: Settings, secret: str) -> Self:
        title, start = game.rules.description.title, json.dumps(game.record())
        versions = [file.version for file in plugins.files_of(game.rules)]
        return cls(choice_of(game.rules), title, start, settings, secret, plugins=versions)

    @property
    def companion(self) -> bool:
        """Whether it follows a game on a real board."""
        return self.choice["options"].get(COMPANION) is True

    def again(self) -> Self:
        """The setup of a rematch."""
        choice = self.choice
        rules = named_rules(choice["rules"], choice["players"], choice["options"], choice["board"])
        return self.deal(rules, self.settings)

    def start_record(self) -> Json:
        record: Json = json.loads(self.start)
        if not self.uploaded and "revision" not in record:
            # These tables let a plug-in renumber the island of their record a second time.
            return {**record, "dealt_board": record["board"]}
        return record

    def to_json(self) -> str:
        stored = {**asdict(self), "start": json.loads(self.start)}
        return json.dumps({k: v for k, v in stored.items() if v or k != "imported"})

    @classmethod
    def from_json(cls, text: str) -> Self:
        stored = json.loads(text)
        own = {"start": json.dumps(stored["start"]), "settings": Settings(**stored["settings"])}
        return cls(**{**stored, **own})
