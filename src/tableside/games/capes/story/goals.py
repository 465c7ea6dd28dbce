"""A written conflict: what each side can try, and what its winner can say came of it."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Annotated, ClassVar

from msgspec import Meta

from tableside.games.capes.characters.character import DriveName, TraitName
from tableside.games.capes.conflicts import WRITTEN, Cause, Colour, Script, Tactic
from tableside.kit import Fault, Record, story
from tableside.kit.story import SLOT, Step
from tableside.kit.text import Name, Phrase, Prose, fold, quoted

WON = "#won"
"""For the checker: the latest conflict went to the players' team."""


class Deed(story.Deed, omit_defaults=True, kw_only=True):
    by: Name = ""
    """Which of the cast it belongs to. With nobody, it is open to the whole side."""
    move: Tactic = "any"
    trait: TraitName = ""

    def faults(self, place: str) -> Iterator[Fault]:
        if not (self.text or self.does):
            yield Fault(f"{place}.text", "is missing")
        for field in ("good", "bad", "instead"):
            if getattr(self, field):
                cause = "in Capes a deed settles nothing; write this among the side's outcomes"
                yield Fault(f"{place}.{field}", cause)
        if any(story.kind_and_key(story.changes_of(each)[0].fact)[0] for each in self.sets):
            cause = "only an outcome can move, turn or take away someone or something"
            yield Fault(f"{place}.sets", cause)
        if self.trait and not self.by:
            yield Fault(f"{place}.by", "is missing, and says whose trait that is")
        if self.trait and self.move == "inspiration":
            yield Fault(f"{place}.trait", "an Inspiration uses no trait")


class Outcome(story.Outcome, omit_defaults=True):
    """One thing that a winner can say came of it."""

    choice: Phrase = ""
    when: story.Conditions = ()
    risks: Phrase = ""


class Way(Cause, omit_defaults=True):
    """One side. Its `text` follows any of its `outcomes`, or a winner's own words."""

    sets: story.Facts = ()
    echoes: story.Echoes = ()
    recalls: story.Keys = ()
    aim: Phrase = ""
    """What claiming it means."""
    deeds: Annotated[tuple[Deed, ...], Meta(max_length=12)] = ()
    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=4)] = ()

    @property
    def changes(self) -> list[str]:
        return [*(text for outcome in self.outcomes for text in outcome.sets), *self.sets]

    def shared(self, place: str = "") -> Step:
        return story.Outcome(self.text, self.sets, self.echoes, self.recalls).step(place)

    def settling(self, outcome: int | None) -> list[Step]:
        return [*([self.outcomes[outcome - 1].step()] if outcome else []), self.shared()]

    def tried(self, place: str) -> list[Step]:
        """Play itself withholds a deed that names what is gone, so its words are not checked."""
        return [
            Step(one_of=[Step(), Step(f"{place}.deeds[{at}]", when=deed.when, sets=deed.sets)])
            for at, deed in enumerate(self.deeds, 1)
        ]

    def picked(self, place: str) -> Step:
        picks = [
            Step(where, each.choice, each.when, recalls=each.recalls, then=[each.step(where)])
            for at, each in enumerate(self.outcomes, 1)
            for where in [f"{place}.outcomes[{at}]"]
        ]
        return Step(one_of=[Step(), *picks], then=[self.shared(place)])

    def faults(self, place: str) -> Iterator[Fault]:
        if not self.text:
            yield Fault(f"{place}.text", "is blank")
        if self.forbidden and (self.outcomes or self.echoes):
            yield Fault(place, "a forbidden side only gloats, so it has no outcomes or echoes")
        for at, deed in enumerate(self.deeds, 1):
            yield from deed.faults(f"{place}.deeds[{at}]")
        for at, outcome in enumerate(self.outcomes, 1):
            for field in ("choice", "text"):
                if not getattr(outcome, field):
                    yield Fault(f"{place}.outcomes[{at}].{field}", "is missing")


class Goal(Record, omit_defaults=True, kw_only=True):
    text: Phrase
    question: Prose = ""
    """How things stand for as long as it is open. The table adds the score, and asks."""
    blue: Way
    red: Way

    slots: ClassVar[tuple[str, ...]] = ()
    """Those that its `text` may use."""

    def way(self, colour: Colour) -> Way:
        return self.blue if colour == "blue" else self.red

    def script(self, at: int | None = None) -> Script:
        """For its card, which everyone sees. The words stay in the adventure."""
        return Script(Cause("", (), self.blue.forbidden), Cause("", (), self.red.forbidden), at)

    def faults(self, place: str) -> Iterator[Fault]:
        if not self.text:
            yield Fault(f"{place}.text", "is blank")
        for slot in (s for s in SLOT.finditer(self.text) if s[0][1:-1].lower() not in self.slots):
            yield Fault(f"{place}.text", f"{quoted(slot[0])} is not filled in here")
        if self.blue.forbidden and self.red.forbidden:
            yield Fault(place, "both sides are forbidden, so nobody could win it")
        for colour in WRITTEN:
            yield from self.way(colour).faults(f"{place}.{colour}")


class Grudge(Goal, omit_defaults=True, kw_only=True):
    drive: DriveName
    exemplar: Name


class Conflict(Goal, omit_defaults=True, kw_only=True):
    slots = story.TIE_SLOTS

    by: Name
    """Who attempts it. Their team is Blue."""
    when: story.Conditions = ()
    later: bool = False
    """It waits until the conflicts before it are settled."""
    opening: Prose = ""
    echoes: story.Echoes = ()
    recalls: story.Keys = ()

    def arrival(self, place: str = "") -> Step:
        return story.Outcome(self.opening, (), self.echoes).step(place)

    def fought(self, place: str, is_foes: bool, decides: Sequence[str]) -> Step:
        """On the conditions that it `decides` the scene. `is_foes` is how `by` starts out."""
        turned, ends, gloats = f"turned:{self.by}", [], []
        for colour in WRITTEN:
            way, is_good = self.way(colour), (colour == "blue") != is_foes
            results = [
                Step(when=[*decides, test], sets=[WON if won else f"not {WON}"])
                for test, won in ((f"not {turned}", is_good), (turned, not is_good))
            ]
            if way.forbidden:
                gloats.append(Step(f"{place}.{colour}", way.text, recalls=way.recalls))
            else:
                ends.append(Step(then=[*results, way.picked(f"{place}.{colour}")]))
        tried = [step for c in WRITTEN for step in self.way(c).tried(f"{place}.{c}")]
        asked = Step(place, f"{self.text}\n{self.question}\n{self.blue.aim}\n{self.red.aim}")
        then = [asked, *tried, *gloats, Step(one_of=ends)]
        return Step(needs=[self.by], place=place, recalls=self.recalls, then=then)

    def upsets(self, other: "Conflict") -> str:
        """What this could make untrue of another that is open beside it."""
        ours, theirs = (
            [c for way in (each.blue, each.red) for x in way.changes for c in story.changes_of(x)]
            for each in (self, other)
        )
        for change in ours:
            is_undone = any(
                each.fact == change.fact
                and "by" not in (each.how, change.how)
                and each.number != change.number
                for each in theirs
            )
            is_needed = change.fact in story.facts_in(other.when)
            if is_undone or is_needed or change.fact.startswith("turned:"):
                return change.spelled
        return ""


def waves(conflicts: Sequence[Conflict]) -> list[dict[int, Conflict]]:
    """Those that come out together, each by its place."""
    found: list[dict[int, Conflict]] = []
    for at, conflict in enumerate(conflicts):
        if conflict.later or not found:
            found.append({})
        found[-1][at] = conflict
    return found


def steps(conflicts: Sequence[Conflict], place: str, foes: Sequence[str]) -> Iterator[Step]:
    """Every way that a scene's conflicts can go. `foes` are the folded keys of the other team."""
    out = [f"#out{at}" for at in range(len(conflicts))]
    places = [f"{place}.conflicts[{at + 1}]" for at in range(len(conflicts))]
    yield Step(sets=[f"not {WON}"])
    for wave in waves(conflicts):
        for at, each in wave.items():
            opening = each.arrival(f"{places[at]}.opening")
            yield Step(places[at], "", each.when, [out[at]], each.recalls, then=[opening])
        for (at, one), (beside, other) in permutations(wave.items(), 2):
            if fact := one.upsets(other):
                cause = f"it can change {quoted(fact)} while {quoted(other.text)} is open; make one of them later"
                yield Step(when=[out[at], out[beside]], then=[Step(places[at], warning=cause)])
        fights = []
        for at, each in wave.items():
            is_last = [f"not {out[later]}" for later in wave if later > at]
            fight = each.fought(places[at], fold(each.by) in foes, is_last)
            fights.append(Step(when=[out[at]], then=[fight]))
        yield Step(any_order=fights)
    if out:
        some = [Step(when=[" or ".join(out)])]
        yield Step(
            place, one_of=some, lacks="it can come up with no conflict whose conditions hold"
        )
        yield Step(sets=[f"not {each}" for each in out])
