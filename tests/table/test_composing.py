"""A runtime picks its features, and needs no more than they do."""

import subprocess
import sys
import tomllib

import grimp
import pytest

from tableside.table.compose import NAMES
from tableside.table.core import snapshots
from tableside.table.core.documents import has_document
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow
from tableside.table.features import features_named
from tests.support.games import BUNDLED, ROOT
from tests.support.sitting import Sitting

PACKAGE = "tableside.table.features"


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("tableside", cache_dir=None)


def test_the_order_that_the_linter_holds_is_the_order_of_the_hooks():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    [layers] = (c["layers"] for c in contracts["contracts"] if c.get("containers") == [PACKAGE])
    assert tuple(name for name in reversed(layers) if name in NAMES) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_table_plays_without_a_feature_and_those_that_import_it(imports, monkeypatch, name):
    importers = imports.find_downstream_modules(f"{PACKAGE}.{name}", as_package=True)
    gone = {name, *(module.removeprefix(f"{PACKAGE}.").partition(".")[0] for module in importers)}
    features = features_named(each for each in NAMES if each not in gone)
    monkeypatch.setattr("tableside.checks.sitting.FEATURES", features)
    for game in BUNDLED:
        sitting = Sitting(game, bots=2).play(5)
        empty = empty_table(sitting.table.id, sitting.game, features)
        assert follow(empty, sitting.entries) == sitting.table
        assert snapshots.unpack(empty, snapshots.pack(sitting.table)[1]) == (sitting.table, None)


def test_solo_play_needs_no_thread_socket_process_or_native_library_for_secrets(tmp_path):
    command = [sys.executable, ROOT / "tests/table/solo.py", tmp_path / "solo.db"]
    played = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert played.stdout.split() == ["deeds", "capes", "bastard"], played.stderr


@pytest.mark.parametrize("deadline", [0, 60])
@pytest.mark.parametrize("game", BUNDLED)
def test_the_table_applies_each_event_of_a_move_once(monkeypatch, game, deadline):
    sitting = Sitting.of_people(game, 2)
    if deadline:
        sitting.request(sitting.table.roster.name(1), "set_deadline", minutes=deadline)
    if game == "deeds":
        sitting.play(2, 0).move("Gina", {"type": "frame", "goal": "Hold the dam"})
        sitting.move("Gina", "abandon")
        sitting.move("Gina", {"type": "end_session"})
    applied, evolve = [], sitting.game.evolve

    def counted(state, event):
        # A game may look ahead as it decides. That is its own affair.
        if (
            not sys._getframe(1)
            .f_globals["__name__"]
            .startswith(("tableside.games", "tableside.kit"))
        ):
            applied.extend([event] * (event.tag_name() != "narrated"))
        return evolve(state, event)

    monkeypatch.setattr(type(sitting.game), "evolve", staticmethod(counted))
    for _ in sitting.play_on(160, 0):
        entry = sitting.entries[-1]
        # A file that the table holds already is applied again, from that copy.
        earlier = [event for each in sitting.entries[:-1] for event in each.game]
        if not any(has_document(event) and event in earlier for event in entry.game):
            assert applied == [event for event in entry.game if event.tag_name() != "narrated"]
        applied.clear()
