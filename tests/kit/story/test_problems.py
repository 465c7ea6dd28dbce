"""Deeds, what comes of them, and the contradictions that the checker finds among them."""

import random
from itertools import product
from typing import ClassVar

import msgspec
import pytest

from tableside.kit import story
from tableside.kit.files import read_document
from tableside.kit.refusal import Faults
from tableside.kit.story import Plot, companion_line, happen, holds, plot_after, plotting
from tableside.kit.story.changes import changed


class Scene(story.Scene, kw_only=True):
    problems: tuple[story.Problem, ...] = ()

    def play(self, place):
        return [each.step(f"{place}.problems[{at}]") for at, each in enumerate(self.problems, 1)]

    def faults(self, place):
        numbered = enumerate(self.problems, 1)
        return [fault for at, each in numbered for fault in each.faults(f"{place}.problems[{at}]")]


class Tale(story.Adventure):
    slots: ClassVar = ("party",)
    qualities: ClassVar = ("trait:Nimble",)
    scenes: tuple[Scene, ...] = ()


def problem(text="What do you do?", *deeds, **more):
    return {"text": text, "deeds": deeds, "success": "You are in.", "failure": "No.", **more}


def tale(*problems, **ending):
    fields = {
        "game": "pebbles",
        "name": "Night Shift",
        "cast": [{"key": "lefty", "name": "Lefty", "opponent": True}],
        "things": [{"key": "pail", "name": "Tom's dinner", "called": ["pail"], "had": True}],
        "scenes": [{"key": "yard", "title": "Yard", "lead": "Go", "problems": problems}],
        "endings": [{"name": "Dawn", "when": ["played:yard"], "text": "It is over.", **ending}],
    }
    return read_document("pebbles", Tale, msgspec.toml.encode(fields))


def faults(*problems, **ending):
    with pytest.raises(Faults) as caught:
        tale(*problems, **ending)
    return "\n".join(map(str, caught.value.faults))


BRIBE = {
    "text": "Offer the pail",
    "when": ["has:pail"],
    "good": {"text": "He takes the pail.", "sets": ["gone:pail"]},
    "bad": "He has eaten.",
}
SNEAK = {"text": "Sneak past"}
GATE = problem("How do you get in?", BRIBE, SNEAK)
FIGHT = problem("Lefty looms.", SNEAK, success={"text": "Lefty unravels.", "sets": ["down:lefty"]})


@pytest.mark.parametrize(
    ("deed", "won", "told", "things"),
    [
        (1, True, "He takes the pail. You are in.", ()),
        (1, False, "He has eaten. No.", ("Tom's dinner",)),
        (None, True, "You are in.", ("Tom's dinner",)),
    ],
)
def test_what_is_told_follows_from_the_deed_and_own_words_claim_nothing(deed, won, told, things):
    adventure = tale(GATE)
    began = plotting.begin("own", adventure)
    plot = Plot(adventure=adventure, facts=began.facts, things=began.things)
    events = happen(plot, adventure.scenes[0].problems[0].settling(deed, won), {})
    assert (events[0].text, plot_after(plot, events).things) == (told, things)


def test_only_open_deeds_are_offered_and_they_give_nothing_away():
    gate = tale(GATE).scenes[0].problems[0]
    assert list(gate.open_deeds(["gone:pail"])) == [2]
    assert gate.open_deeds(["has:pail"])[1] == story.Deed(text="Offer the pail")


@pytest.mark.parametrize(
    ("problems", "fault"),
    [
        ([GATE, problem("The Pail is heavy.")], "problems[2]: “Tom's dinner” can be gone"),
        ([FIGHT, problem("Who?", {"text": "Trip Lefty"})], "deeds[1]: “Lefty” can be gone"),
        ([FIGHT, problem(failure="Lefty laughs.")], "failure: “Lefty” can be gone"),
        ([FIGHT, problem(speaker="lefty", recalls=["lefty"])], "“Lefty” can be gone"),
        ([GATE, problem("Again?", BRIBE)], "problems[2]: it can come up with no deed"),
        ([problem("Up?", SNEAK | {"when": ["trait:Nimble"]})], "no deed open to everyone"),
        ([problem("Up?", SNEAK | {"instead": True, "good": "Yes."})], "bad: is missing"),
        (
            [problem("Talk?", SNEAK | {"sets": ["turned:lefty"]}), problem(against="lefty")],
            "“Lefty” can be on the players' side",
        ),
        ([problem(success={"sets": ["gone:lfety"]})], "“lfety” is unknown; did you mean “lefty”"),
        ([problem(success={"sets": ["clues + 1"]})], "“clues + 1” cannot be set"),
        ([problem(success={"sets": ["a or b"]})], "“a or b” cannot be set"),
        ([problem("Hello, {party.")], "“{party” has only one brace"),
        ([problem(when=["won:yard and Saw_The_Jar"])], "“won:yard and Saw_The_Jar” is unknown"),
    ],
)
def test_a_contradiction_is_named_with_its_place(problems, fault):
    assert fault in faults(*problems)


def test_an_ending_may_name_someone_only_if_they_are_there_or_are_remembered():
    assert "endings[1]: “Lefty” can be gone" in faults(FIGHT, text="Lefty waves.")
    echoes = [{"when": ["gone:lefty"], "text": "Lefty is missed."}]
    assert not tale(FIGHT, echoes=echoes).warnings()
    assert not tale(FIGHT, text="You think of Lefty.", recalls=["lefty"]).warnings()


def test_slips_that_cannot_stop_play_are_warnings():
    unread = problem(success={"text": "In.", "sets": ["Saw_it"]}, failure="")
    never = problem(when=["gone:pail", "has:pail"])
    assert list(map(str, tale(GATE, unread, never).warnings())) == [
        "scenes[1].problems[2].success.sets[1]: “Saw_it” is never read, so it changes nothing",
        "scenes[1].problems[2]: it can be left with no failure to tell",
        "scenes[1].problems[3]: its conditions can never hold by then",
    ]


def test_a_million_million_paths_are_all_checked():
    choices = [problem("?", SNEAK | {"sets": [f"f{n}", "clues += 1"]}) for n in range(40)]
    rare = FIGHT | {"when": [f"f{n}" for n in range(0, 40, 4)]}
    others = [problem(when=[f"f{n}", "clues >= 9"]) for n in range(40)]
    assert "“Lefty” can be gone" in faults(*choices, rare, *others, text="Lefty waves.")


@pytest.mark.parametrize("seed", range(40))
def test_the_checker_agrees_with_playing_every_path(seed):
    pick = random.Random(seed).choice
    sets = ["a", "not a", "n += 1", "n += 2", "n -= 1", "n = 0", "gone:lefty", "not gone:lefty"]
    tests = ["a", "not a", "n", "n >= 2", "n = 1", "n < 3 or a", "not n = 2"]
    start = [problem(success={"sets": ["a", "n += 1"]})]
    rest = [problem(when=[pick(tests)], success={"sets": [pick(sets)]}) for _ in range(6)]
    problems, last = [*start, *rest], pick(tests)
    is_gone = False
    for results in product((True, False), repeat=len(problems)):
        facts = ()
        for each, won in zip(problems, results, strict=True):
            if won and holds(each.get("when", ()), facts):
                facts = changed(facts, each["success"]["sets"])
        is_gone |= holds([last, "gone:lefty"], facts)
    try:
        tale(*problems, echoes=[{"when": [last], "text": "Lefty waves."}])
        assert not is_gone
    except Faults:
        assert is_gone


def test_companions_take_turns_and_a_manner_picks_the_line():
    lines = [
        story.Storyline("{Companion} waits."),
        story.Storyline("{Companion} sighs.", ("careful",)),
    ]
    told = [companion_line(lines, ["Moth", "Rook"], turn, (), {}) for turn in range(2)]
    assert told == ["Moth waits.", "Rook sighs."]
    assert companion_line(lines, [], 0, (), {}) == ""


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("Climb the drainpipe", "Ann tries to climb the drainpipe."),
        ("Eat your way through", "Ann decides: “Eat your way through.”"),
        ("Don’t touch it!", "Ann decides: “Don’t touch it!”"),
        ("The window", "Ann decides: “The window.”"),
    ],
)
def test_an_answer_with_no_attempt_still_makes_a_sentence(answer, told):
    assert story.Deed(text=answer).attempt("Ann") == told
