"""The workbench's tasks, as JSON in and out."""

import json
import logging
import sys
from collections.abc import Callable
from typing import Any

from hexstead import InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.rules import Rules
from hexstead.site.browser_host import BrowserHost
from hexstead.site.calls import encoded
from hexstead.site.workbench.checking import check
from hexstead.site.workbench.draft import Draft
from hexstead.site.workbench.loops import watch_loops
from hexstead.site.workbench.output import Output
from hexstead.site.workbench.playtest import playtest

Tell = Callable[[str, str], object]  # what kind of news, and its JSON


class Bench(logging.Handler):
    """As a handler, it hears of what goes wrong at the host's tables."""

    def __init__(self, host: BrowserHost, tell: Tell) -> None:
        super().__init__()
        self.host, self._to_page = host, tell
        self.output = Output(lambda line, gap: self._tell("print", {"line": line, "gap": gap}))
        self._draft: Draft | None = None
        self._language: str | None = None
        self._faults: set[str] = set()
        self.endless: list[Exception] = []  # what has broken off a loop during this task

    async def run(self, text: str) -> str:
        """The reply has the task's result, or else a `fault`."""
        asked = json.loads(text)
        draft = self._draft = Draft(asked["file"], asked["code"], asked["game"], asked["players"])
        self._language, self._faults = asked["language"], set()
        self.endless.clear()
        reply: Json = {}
        try:
            rules, doubts = draft.load()
            reply["notes"] = [draft.remark(doubt.text) for doubt in doubts if not doubt.fails]
            if failed := [draft.remark(doubt.text) for doubt in doubts if doubt.fails]:
                reply["fault"] = failed[0]
            elif asked["task"] == "check":
                reply |= check(draft, rules, asked["games"], self._progress)
            elif asked["task"] == "playtest":
                reply |= playtest(rules, asked["games"], self._progress, self._figures)
            else:
                reply |= await self._open_table(rules)
        except BaseException as error:  # A browser has no Ctrl-C, so even that is the draft's.
            reply["fault"] = draft.fault(error)
        self.output.finish()
        return encoded(reply, self._language)

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        if not (error and self._draft):
            return
        fault = self._draft.fault(error)
        is_mere_refusal = fault["line"] is None and record.levelno < logging.WARNING
        if not is_mere_refusal and fault["message"] not in self._faults:
            self._faults.add(fault["message"])
            self._tell("fault", fault)

    async def _open_table(self, rules: Rules) -> Json:
        seats = [{"kind": "human"}, *[{"kind": "normal"}] * (rules.players - 1)]
        body = json.dumps({"rules": rules.name, "seats": seats})
        reply = json.loads(await self.host.request("POST", "/api/tables", None, body))
        table = json.loads(reply["body"])
        if "id" not in table:
            raise InvalidInput(table["detail"])
        return {"id": table["id"], "tokens": [s["token"] for s in table["seats"] if s["token"]]}

    def _progress(self, done: int, total: int) -> None:
        if self.endless:
            raise self.endless[0]  # The lab would only count such a game, and play on.
        self._tell("progress", {"done": done, "total": total})

    def _figures(self, summary: Json) -> None:
        self._tell("figures", summary)

    def _tell(self, kind: str, news: Json) -> None:
        self._to_page(kind, encoded(news, self._language))


def open_bench(tell: Tell, need: Any) -> Bench:
    """Give this Python over to the workbench: its output, its log and its loops."""
    bench = Bench(BrowserHost(None, None, need), tell)
    sys.stdout = sys.stderr = bench.output
    logger = logging.getLogger("hexstead")
    logger.setLevel(logging.DEBUG)
    logger.addHandler(bench)
    watch_loops(bench.endless.append)
    return bench
