import pytest

from tableside.games import find_game
from tableside.kit import Chance
from tableside.kit.files import write_document
from tableside.kit.text import fold
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint
from tableside.table.features.campaigns.feature import written_memories
from tableside.table.features.characters.careers import (
    chapters_of,
    figures_at_ending,
    mark_of,
    own_seat_of,
)
from tests.games.capes.story import evenings
from tests.support.adventures import to_the_ending
from tests.support.refusals import refused
from tests.support.sitting import Sitting
from tests.table.evening import with_heroes


def memories(sitting):
    return {each.key: each.text for each in sitting.view("Ann").campaign.memories}


def stranger(game):
    return write_document(game, find_game(game).random_character(Chance(4)))


def played(sitting, seat):
    return [each.title for each in chapters_of(sitting.table, mark_of(sitting.table, seat).career)]


def test_a_gm_adds_rewords_and_forgets_memories_and_can_take_that_back():
    sitting = with_heroes(1)
    sitting.request("Gina", "remember", text="  We owe Kit. ")
    sitting.request("Gina", "remember", key="NOTE_1", text="Kit owes us.")
    assert memories(sitting) == {"note_1": "Kit owes us."}
    assert sitting.log()[-1] == "The campaign remembers “Kit owes us.”, in place of “We owe Kit.”"
    with refused("It remembers that already"):
        sitting.request("Gina", "remember", text="Kit owes us.")
    with refused("Say what"):
        sitting.request("Gina", "remember", key="unheard_of")
    sitting.request("Gina", "forget", key="note_1")
    assert memories(sitting) == {}
    sitting.request("Gina", "take_back")
    assert memories(sitting) == {"note_1": "Kit owes us."}


def test_memories_are_the_human_gms_and_not_the_hosts():
    sitting = with_heroes(1)
    sitting.request("Gina", "hand_seat", number=0, to=2)
    with refused("Only the GM"):
        sitting.request("Gina", "remember", text="Mine.")


def test_the_next_adventure_reads_a_memory_that_was_picked_in_words():
    sitting = with_heroes(1)
    memory = written_memories(sitting.table)[0]
    sitting.request("Gina", "remember", key=memory.key)
    sitting.request("Gina", "start_adventure", key="generated")
    assert memories(sitting) == {memory.key: memory.text}
    assert f"past:{fold(memory.key)}" in plot_of(sitting.table.state).facts


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_after_an_ending_any_player_starts_the_next_adventure_but_not_a_second(game):
    sitting = to_the_ending(game)
    title = plot_of(sitting.table.state).title
    sitting.join("Bo")
    sitting.request("Bo", "start_adventure", again=True)
    plot = plot_of(sitting.table.state)
    assert (plot.title, plot.under_way, len(plot.campaign.chapters)) == (title, True, 1)
    with refused("host"):
        sitting.request("Bo", "start_adventure", again=True)


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_a_chapter_belongs_to_those_who_were_in_it_and_the_table_outgrows_its_name(game):
    sitting = to_the_ending(game)
    first = plot_of(sitting.table.state).title
    sitting.join("Bo")
    seat = own_seat_of(sitting.table, 2)
    sitting.request("Bo", "bring_file", text=stranger(game))
    assert (played(sitting, 1), played(sitting, seat)) == ([first], [])
    seats = {each.seat for each in figures_at_ending(sitting.table)}
    assert (1 in seats, seat in seats, sitting.table.roster.title) == (True, False, first)
    sitting.request("Ann", "start_adventure", key="generated")
    assert sitting.table.roster.title == "Ann's campaign"


def test_a_table_takes_the_name_of_an_adventure_that_replaces_its_first_unless_it_has_its_own():
    for title, expected in (("", "Low Water"), ("Fridays", "Fridays")):
        sitting = Sitting("deeds", adventure="final-demand", title=title)
        sitting.request("Ann", "start_adventure", key="low-water")
        assert sitting.table.roster.title == expected


def test_a_hero_who_arrives_in_the_last_scene_and_is_never_dealt_in_was_not_in_it():
    last = len(to_the_ending("deeds").entries)
    sitting = Sitting("deeds", seed=1, bots=3, adventure="final-demand", standing_orders=True)
    while len(sitting.entries) < last - 12:
        sitting.move("Ann", hint(sitting.table, 1).move, offered_line=True)
    sitting.join("Bo")
    sitting.request("Bo", "bring_file", text=stranger("deeds"))
    while not plot_of(sitting.table.state).ending:
        sitting.move("Ann", hint(sitting.table, 1).move, offered_line=True)
    assert (len(played(sitting, 1)), played(sitting, own_seat_of(sitting.table, 2))) == (1, [])


def test_your_own_character_has_no_share_in_an_adventure_that_you_played_as_another():
    sitting = evenings.solo("lost-property")
    sitting.request("Ann", "bring_file", text=stranger("capes"))
    evenings.play_until(sitting, lambda state: state.scene)
    sitting.move("Ann", "bring Madam Mizzle")
    evenings.play_to_the_end(sitting)
    game, state = sitting.game, sitting.table.state
    assert (played(sitting, 1), sitting.view("Ann").question) == ([], "")
    assert [each.name for each in game.figures(game.view(state, None))] == ["Madam Mizzle"]


def test_a_character_does_not_inherit_the_adventures_of_one_who_was_retired():
    sitting = to_the_ending("capes")
    sitting.move("Ann", "retire Night Bus")
    assert played(sitting, 1) == []
    sitting.request("Ann", "take_back")
    assert played(sitting, 1) == ["Lost Property"]


def test_an_adventure_that_is_played_again_recalls_others_and_not_itself():
    sitting = to_the_ending("deeds")
    assert plot_of(sitting.table.state).campaign.facts
    sitting.request("Ann", "remember", key="debt", text="We owe Kit.")
    sitting.request("Ann", "start_adventure", again=True)
    assert [x for x in plot_of(sitting.table.state).facts if "past:" in x] == ["past:debt"]
