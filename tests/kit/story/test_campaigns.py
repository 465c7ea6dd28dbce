"""What a campaign remembers, and the adventures that are generated for it."""

import msgspec
import pytest

from tableside.kit import Record, Rulebook
from tableside.kit.story import (
    Campaign,
    Follow,
    Plot,
    Star,
    Ties,
    close_scene,
    generate,
    plotting,
)
from tableside.kit.story.parts import part_faults
from tests.kit.story.test_problems import Tale, problem

EFFECTS = Rulebook(plotting).effects


class State(Record):
    plot: Plot = Plot()


class Go(Follow, tag="go"):
    @classmethod
    def stars(cls, state):
        return [Star("Gale", Ties("Aunt Vi", pronouns="she")), Star("Rook")]


def after(state, *events):
    for event in events:
        state = EFFECTS[type(event)](state, event)
    return state


def played(state, adventure, won=True):
    state = after(state, plotting.begin("own", adventure, state.plot.campaign))
    while state.plot.leads:
        state = after(state, *Go(state.plot.leads[0].scene).decide(state, 1, None))
        state = after(state, *close_scene(state.plot, won))
    return state


def scene(key, *when, **more):
    return {"key": key, "title": key.title(), "lead": "Go", "when": when, **more}


def scheme(name, **more):
    gap = scene("witness", gap=True, opening="You go to {place}.", won={"text": "Now you know."})
    fields = {
        "name": name,
        "cast": [{"key": "foe", "name": "The Mole", "opponent": True}],
        "scenes": [gap, scene("lair", "played:witness")],
        "endings": [{"name": "Dawn", "when": ["played:lair"], "text": "It is over."}],
    }
    return msgspec.convert(fields | more, Tale)


def situation(name, **more):
    asks = problem("{Foe} was here, and {foe} left a hole. What now?")
    only = scene("witness", place=name, problems=[asks], won={"text": "She talks."})
    places = [{"key": name, "name": f"The {name}"}]
    return msgspec.convert({"name": name, "places": places, "scenes": [only]} | more, Tale)


SITUATIONS = [situation(name) for name in ("ferry", "laundry", "zoo")]
MEMORIES = [
    {"key": "mole_caught", "text": "{Lead} caught the Mole, for {dear}.", "when": ["won:lair"]},
    {"key": "mole_free", "text": "The Mole is at large.", "when": ["lost:lair"]},
]
FIRST = scheme("First", memories=MEMORIES)
RETURN = scheme("Return", epilogue=[{"text": "Not again.", "when": ["past:mole_free"]}])
PARTS = [FIRST, scheme("Second"), scheme("Third"), RETURN, *SITUATIONS]


def test_a_situation_fills_a_gap_between_the_schemes_own_words():
    adventure = generate(PARTS, Campaign(), 0)
    first = adventure.scenes[0]
    assert (adventure.faults(), adventure.parts) == ([], ("First", "ferry"))
    assert first.opening == "You go to the ferry."
    assert first.problems[0].text == "The Mole was here, and the Mole left a hole. What now?"
    assert [first.won.text, first.won.echoes[0].text] == ["She talks.", "Now you know."]


def test_a_campaign_is_given_every_part_before_any_comes_again_and_an_old_enemy_first():
    state = State()
    for _ in range(4):
        state = played(state, generate(PARTS, state.plot.campaign, 0), won=False)
    campaign = state.plot.campaign
    assert [each.title for each in campaign.chapters] == ["First", "Return", "Second", "Third"]
    assert campaign.parts[1::2] == ("ferry", "laundry", "zoo", "ferry")


def test_a_later_adventure_reads_what_was_remembered_and_a_replay_takes_its_place():
    adventure = generate(PARTS, Campaign(), 0)
    state = played(State(), adventure)
    assert [m.text for m in state.plot.campaign.memories] == ["Gale caught the Mole, for Aunt Vi."]
    state = played(state, adventure, won=False)
    assert "past:molecaught" in state.plot.facts
    assert (state.plot.star.name, state.plot.campaign.facts) == ("Rook", ["past:molefree"])


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (scheme("A", scenes=[scene("lair", "past:mole_free")]), "none can come first"),
        (scheme("B", scenes=[scene("lair", gap=True)]), "no situation has the key “lair”"),
        (scheme("C", opening="{Lead} wakes."), "“{Lead}” is no slot here"),
        (situation("D", scenes=[scene("picnic")]), "no scheme that it fits has the gap “picnic”"),
        (situation("E", scenes=[scene("witness", sets=["past:x"])]), "list it under memories"),
    ],
)
def test_a_part_is_checked_in_an_adventure_whatever_the_campaign(part, fault):
    assert fault in "\n".join(map(str, part_faults(part, PARTS)))


def test_a_fear_typed_with_a_full_stop_fits_into_a_sentence():
    assert Star("Gale", Ties(dread="deep water.")).slots["dread"] == "deep water"
