"""The file in the editor: loading it, and finding the lines that an error is about."""

import re
from collections.abc import Iterator
from itertools import count

from hexstead import user_code
from hexstead.engine.formats.reading import Json
from hexstead.lab.conformance import Doubt, with_doubts
from hexstead.rules import Rules, named_rules, plugins
from hexstead.table.refusal import Refusal
from hexstead.user_code import UserFile

FOLDER = "/workbench/"
_LONGEST_TRAIL = 5
_loads = count(1)


class Draft:
    """`game` names the rules that its variants are added to."""

    def __init__(self, name: str, code: str, game: str, players: int | None) -> None:
        # A folder of its own makes the code run afresh, even if it has not changed.
        self.file = UserFile(f"{FOLDER}{next(_loads)}/{name}", code.encode(errors="replace"))
        self.game, self.players = game, players
        self._line = re.compile(rf"(?:{re.escape(name)}, |: )line (\d+)\b")

    def load(self) -> tuple[Rules, list[Doubt]]:
        """From now on, its variants are the only plug-ins of the workbench that have names."""
        return with_doubts(self._rules)

    def _rules(self) -> Rules:
        names = plugins.run_plugin(self.file)
        for earlier in plugins.loaded_files():
            if earlier != self.file and earlier.path.startswith(FOLDER):
                plugins.replace_plugin(earlier, self.file)
        games = [] if self.game == "base" else [self.game]
        return named_rules("+".join([*games, *names]), self.players)

    def again(self) -> "Draft":
        return Draft(self.file.name, self.file.code.decode(), self.game, self.players)

    def remark(self, message: str) -> Json:
        """A message with its line, if it names one. The last named is the nearest to the cause."""
        lines = self._line.findall(message.partition("\n")[0])
        return {"message": message, "line": int(lines[-1]) if lines else None, "trail": []}

    def fault(self, error: BaseException) -> Json:
        """`trail` has the calls in the file that led to the error, the innermost first."""
        causes = [*_causes(error)]
        frames = next(
            (found for cause in causes[::-1] if (found := user_code.frames_in([self.file], cause))),
            [],
        )
        # The lab ends its errors with a command for the terminal.
        said = error.detail if isinstance(error, Refusal) else user_code.describe(error)
        fault = self.remark(said.partition("\nTo repeat it:")[0])
        if frames:
            fault["line"] = frames[-1].lineno
        if isinstance(syntax := causes[-1], SyntaxError) and syntax.filename == self.file.path:
            fault["line"] = syntax.lineno
        calls = dict.fromkeys((frame.name, frame.lineno) for frame in reversed(frames))
        trail = [{"name": name, "line": line} for name, line in calls]
        return fault | {"trail": trail[:_LONGEST_TRAIL]}


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    met: set[int] = set()
    while error is not None and id(error) not in met:
        met.add(id(error))
        yield error
        error = error.__cause__
