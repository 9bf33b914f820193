from textwrap import dedent

import pytest

from hexstead.rules import plugins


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
