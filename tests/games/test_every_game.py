"""The suite that every game must pass, by seeded random play."""

import msgspec
import pytest

from tableside.games import KEYS, find_game
from tableside.kit.chance import Chance
from tableside.kit.files import read_document, write_document
from tableside.kit.runner import play
from tableside.table.log import snapshots
from tableside.table.log.entries import decode, encode
from tableside.table.log.telling import follow
from tableside.table.state import empty_table
from tableside.web.live.screens import Drawn, Screen
from tests.games.cases import TABLES
from tests.support.sitting import Sitting

every_table = pytest.mark.parametrize(("key", "players", "options"), TABLES, ids=str)


def test_every_game_has_tables_in_this_suite():
    assert {key for key, _, _ in TABLES} == set(KEYS)


@every_table
@pytest.mark.parametrize("boldness", [0.2, 1])
def test_play_never_sticks_and_nothing_is_created_or_lost(key, players, options, boldness):
    sitting = Sitting.of_people(key, players, seed=players, options=options)
    for _ in sitting.play_on(400, boldness):
        assert list(sitting.game.breaches(sitting.table.state)) == []


@every_table
def test_every_offered_move_is_accepted(key, players, options):
    sitting = Sitting.of_people(key, players, seed=1, options=options)
    game = sitting.game
    for _ in sitting.play_on(120, 0.3):
        state = sitting.table.state
        assert not game.offers(game.view(state, None))
        for seat in sitting.table.roster.seats:
            for move in game.offers(game.view(state, seat.number)):
                after, events = play(game, state, seat.number, move, Chance(0))
                assert events, move
                assert list(game.breaches(after)) == [], move


@every_table
def test_the_stored_log_and_a_snapshot_give_the_same_table(key, players, options):
    sitting = Sitting.of_people(key, players, seed=2, options=options).play(250)
    stored = [decode(sitting.game, encode(entry)) for entry in sitting.entries]
    assert follow(empty_table(sitting.table.id, sitting.game), stored) == sitting.table
    assert snapshots.unpack(sitting.game, snapshots.pack(sitting.table)[1]) == sitting.table


@every_table
def test_every_panel_draws_for_every_seat_and_patches_add_up_to_the_page(key, players, options):
    sitting = Sitting.of_people(key, players, seed=3, options=options)
    drawn = Drawn(sitting.game)
    people = [None, *(person.id for person in sitting.table.roster.people[:3])]
    screens = {person: (Screen(drawn, person), {}) for person in people}
    for _ in sitting.play_on(150, 0.3):
        for screen, page in screens.values():
            page.update(screen.update(sitting.table)["panels"])
    for person, (_, page) in screens.items():
        assert page == Screen(Drawn(sitting.game), person).update(sitting.table)["panels"]


@pytest.mark.parametrize("key", KEYS)
def test_one_person_among_bots_gets_on_by_always_taking_the_first_move(key, caplog):
    sitting = Sitting(key, bots=3)
    for _ in range(250):
        sitting.move("Ann")
    lines = [line for entry in sitting.entries for line in msgspec.to_builtins(entry.game)]
    assert len({line["type"] for line in lines}) > 6
    assert not caplog.records


@pytest.mark.parametrize("key", KEYS)
def test_random_characters_are_legal_and_survive_their_file(key):
    game = find_game(key)
    for seed in range(60):
        character = game.random_character(Chance(seed))
        text = write_document(key, character)
        assert read_document(key, game.character_type, text.encode()) == character
