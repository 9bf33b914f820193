import sys
from textwrap import dedent
from typing import NamedTuple

import pytest

from hexstead.cli.main import main
from hexstead.rules import plugins


class Finished(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def hexstead(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["hexstead", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Finished(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a bot or a plug-in, which later tests will not find loaded."""
    monkeypatch.setattr(plugins, "_loaded", dict(plugins._loaded))

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write_file
