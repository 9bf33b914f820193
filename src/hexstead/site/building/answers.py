"""The lobby's first questions, answered when the site is built, so that it opens before Python."""

import asyncio
import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.rules import plugins
from hexstead.site.browser_host import BrowserHost
from hexstead.user_code import UserFile


def prepared(language: str, paths: Sequence[Path]) -> list[Json]:
    """For each game on the lobby's first screen, as web/site/answers.js looks them up."""
    files = [UserFile.read(path) for path in paths]
    # What is installed or loaded here is not on the site, unless it is one of these.
    absent = {*plugins.available()} - {name for file in files for name in plugins.names_in(file)}
    with plugins.pinned(files):
        return asyncio.run(_answers(language, absent))


async def _answers(language: str, absent: Collection[str]) -> list[Json]:
    host = BrowserHost()
    answers = []

    async def ask(path: str, body: Json | None = None) -> Any:
        method, text = ("POST", json.dumps(body)) if body else ("GET", None)
        answer = json.loads(await host.request(method, f"{path}?lang={language}", None, text))
        reply = json.loads(answer["body"])
        if answer["status"] != 200:
            raise InvalidInput(f"the site's lobby cannot show {body}: {reply['detail']}")
        answers.append({"method": method, "path": path, "body": body, "reply": reply})
        return reply

    offered = await ask("/api/rules")
    offered["rules"] = [game for game in offered["rules"] if game["name"] not in absent]
    games = [game for game in offered["rules"] if game["group"] == "games"]
    for game in games:
        choice = {"rules": game["name"], "players": game["players"]["default"]}
        choices = [choice]
        if game["recommended"]:
            choices.append({**choice, "options": game["recommended"]["options"]})
        for one in choices:
            await ask("/api/rules/describe", one)
            await ask("/api/rules/board", {**one, "seed": 0})
        # The seed of a game's picture is its place in the lobby.
        for seed in range(len(games)):
            await ask("/api/rules/board", {"rules": game["name"], "seed": seed})
    return answers
