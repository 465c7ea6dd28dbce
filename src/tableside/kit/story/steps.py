"""The one shape that all story takes, so that what is checked is what is played."""

from collections.abc import Iterable, Iterator, Sequence

from tableside.kit.records import Record
from tableside.kit.story.changes import changed, changes_of
from tableside.kit.story.conditions import holds
from tableside.kit.text import fold

OVERRULED = "#overruled"
"""A GM may call a result against the dice. It holds only in looking for a way to reach a part."""


class Step(Record):
    """If its conditions hold, it is told and sets its facts. The other steps follow, as listed.

    A fact that starts with `#` is the game's own, for the checker to follow play with.
    """

    place: str = ""
    """Where it is written in the file. A step that has one is reported if it never happens."""
    text: str = ""
    when: Sequence[str] = ()
    sets: Sequence[str] = ()
    recalls: Sequence[str] = ()
    """The keys of people and things that it, and its steps, may name although they are gone."""
    needs: Sequence[str] = ()
    """The keys of people who must be here."""
    against: Sequence[str] = ()
    """The keys of people who must be here, and on the other side."""
    warning: str = ""
    """What to tell the author, if it can happen."""
    one_of: Sequence["Step"] = ()
    """Play picks one whose conditions hold."""
    lacks: str = ""
    """The fault, if it can come about that none of `one_of` is open."""
    any_order: Sequence["Step"] = ()
    then: Sequence["Step"] = ()

    def all(self) -> Iterator["Step"]:
        yield self
        for step in (*self.one_of, *self.any_order, *self.then):
            yield from step.all()


def facts_set_by(steps: Iterable[Step]) -> list[str]:
    """Those that these steps, or theirs, can set or clear, in their author's spelling."""
    sets = (text for each in steps for step in each.all() for text in step.sets)
    return list({c.fact: c.spelled for text in sets for c in changes_of(text)}.values())


def performed(
    steps: Iterable[Step], facts: Sequence[str], moment: Iterable[str] = ()
) -> tuple[list[str], tuple[str, ...]]:
    """The texts and the facts that come of steps in which nothing is left for play to pick.

    `moment` is facts that are true only now, such as the mood.
    """
    texts, facts, moment = list[str](), tuple(facts), [*map(fold, moment)]
    for step in steps:
        if holds(step.when, {*facts, *moment}):
            more, facts = performed(step.then, changed(facts, step.sets), moment)
            texts += filter(None, (step.text, *more))
    return texts, facts
