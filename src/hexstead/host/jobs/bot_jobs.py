"""Bots' work, in a thread or a worker. A bot is handed only its seat's view."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hexstead import Bot, Game, Offer, View, bots
from hexstead.bots.factory import BotMaker
from hexstead.engine.formats.reading import Json
from hexstead.host import limits
from hexstead.rules.plugins import pinned, run_plugin
from hexstead.user_code import UserFile

Answer = str | bool | Offer | None


class Question(NamedTuple):
    task: str
    seat: int
    shown: Offer | None
    seed: int
    maker: BotMaker
    keeps_bot: bool  # for the seat's next question


class News(NamedTuple):
    """What has happened in a game since a worker last heard of it."""

    since: int
    moves: list[Json]


# A worker follows each table's game, so that a move costs the same however long the game is.
_games: OrderedDict[str, tuple[Game, dict[int, Bot]]] = OrderedDict()


def load_plugins(files: Sequence[UserFile]) -> None:
    for file in files:
        run_plugin(file)


def with_plugins(
    files: Sequence[UserFile], job: Callable[..., object], arguments: Sequence[object]
) -> object:
    """Do a job by these versions of the plug-ins, which may differ from table to table."""
    with pinned(files):
        return job(*arguments)


def ask(question: Question, seated: dict[int, Bot], view: View) -> Answer:
    """A bot that fails is not put back in `seated`."""
    bot = seated.pop(question.seat, None) or question.maker(question.seed)
    answer: object
    if question.task == "choose":
        answer = bot.choose(view)
        if answer not in view.legal_actions():
            raise ValueError(f"the bot chose {answer!r}, which is not legal")
    elif question.shown is None:
        answer = bot.propose(view)
        if not isinstance(answer, Offer | None):
            raise TypeError(f"the bot proposed {answer!r}, which is not an Offer")
    else:
        answer = bot.answer(view, question.shown)
    if question.keeps_bot:
        seated[question.seat] = bot
    if isinstance(answer, Offer):
        return Offer(dict(answer.give), dict(answer.get), answer.partner)
    return str(answer) if question.task == "choose" else answer is True or None


def ask_in_worker(table: str, game_or_news: Json | News, question: Question) -> list[Answer]:
    """The answer in a list, which is empty if the worker needs the game's whole record."""
    game, seated = _games.pop(table, (None, {}))
    if not isinstance(game_or_news, News):
        game = Game.replay(game_or_news)
    elif game is None or game.moves != game_or_news.since:
        return []
    else:
        for move in game_or_news.moves:
            game.apply_move(move)
    _games[table] = game, seated
    while len(_games) > limits.GAMES_IN_A_WORKER:
        _games.popitem(last=False)
    return [ask(question, seated, game.view(question.seat))]


def hints(record: Json) -> object:
    game = Game.replay(record)
    return bots.hints(game.view(game.actor))
