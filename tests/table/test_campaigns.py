import pytest

from tableside.kit.text import fold
from tableside.table.core.state import plot_of
from tableside.table.features.campaigns.feature import written_memories
from tests.support.adventures import to_the_ending
from tests.support.refusals import refused
from tests.table.evening import with_heroes


def memories(sitting):
    return {each.key: each.text for each in sitting.view("Ann").campaign.memories}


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
