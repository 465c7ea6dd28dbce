import re
import tomllib
from importlib.metadata import version

from tests.support.games import ROOT
from tests.support.server import tableside


def test_the_version_is_printed_and_heads_the_changelog():
    done = tableside("--version")
    assert (done.returncode, done.stdout) == (0, f"tableside {version('tableside')}\n")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    changes = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.findall(r"(?m)^## (\S+)", changes)[0] == project["version"]


def test_help_and_suggestions_know_every_command():
    shown = tableside("--help").stdout
    assert [word for word in ("--version", "check-game", "sweep") if word not in shown] == []
    assert "odds" in tableside("ods").stderr


def test_odds_load_no_other_game_and_no_server(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = tableside("odds", "bastard", "--dice", 3, "--json").stderr
    assert "games.bastard" in loaded
    assert re.findall(r"games\.capes|table\.features|tableside\.web|httpx", loaded) == []
