"""Two tables that differ only in a secret look the same, to the byte, to whoever lacks it."""

import msgspec
import pytest

from tableside.kit.chance import Chance
from tableside.kit.refusal import Refusal
from tableside.paper.chronicle import chronicle
from tableside.table.advice import hint
from tableside.table.log.history import replay
from tableside.table.log.telling import follow
from tableside.table.state import empty_table
from tableside.table.views import seat_view, waits_for
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.games.cases import TWINS
from tests.support.sitting import Sitting, log_of


def refusals(table, seat, moves):
    for move in moves:
        try:
            table.game.decide(table.state, seat, move, Chance(0))
        except Refusal as refusal:
            yield str(refusal)


def received(table, entries, person, probes):
    view = seat_view(table, person)
    return (
        msgspec.json.encode(view),
        Screen(Drawn(table.game), person).update(table),
        list(table.game.correctable(view.view)),
        list(table.game.describe(view.view)),
        table.game.documents(view.view),
        chronicle(log := log_of(table, entries), "html"),
        Screen(Drawn(table.game), person).update(replay(log, table.version - 3).table),
        hint(table, person) if waits_for(table, person) else None,
        list(refusals(table, view.seat, probes)) if person else [],
    )


@pytest.mark.parametrize("key", TWINS)
def test_ann_and_a_spectator_cannot_tell_twin_tables_apart(key):
    sitting, differed = Sitting.of_people(key, 3, seed=5), 0
    if key == "deeds":
        for name in ("Ann", "Bo", "Cy"):
            sitting.move(name)
        sitting.move(
            "Gina", {"type": "frame", "goal": "Hold on", "extras": ["heroic", "dastardly"]}
        )
    for _ in sitting.play_on(70, 0.2):
        entries = TWINS[key](sitting)
        table, twin = sitting.table, follow(empty_table(sitting.table.id, sitting.game), entries)
        differed += twin.state != table.state
        probes = [
            move for person in table.roster.people for move in seat_view(table, person.id).moves
        ]
        for person in (sitting.person("Ann"), None):
            assert received(twin, entries, person, probes) == received(
                table, sitting.entries, person, probes
            )
    assert differed > 30
