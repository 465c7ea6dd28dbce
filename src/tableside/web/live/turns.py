"""What one viewer is being asked, and the part of the story that leads up to it."""

from collections.abc import Iterator, Sequence

from tableside.kit import GM, Record, Wait
from tableside.table.core.state import AnyTable, Passage
from tableside.web.live.panels import Question

_FURTHEST_BACK = 16
_ASKS = ("?", "?”")
_OUTCOMES = ("good", "bad")


class Beat(Record, omit_defaults=True):
    """The page's script shows the story from `since`, and folds what is not the viewer's `own`."""

    since: int = 0
    own: tuple[int, ...] = ()
    asked: tuple[int, int] | None = None
    """The passage and line that stand as the question, and so are not shown twice. -1 is narration."""


def own_moves(table: AnyTable, person: int | None, seat: int | None) -> tuple[int, ...]:
    """A person's last choice, and what their seat has done since. Onlookers follow anyone's."""
    later: dict[int | None, list[int]] = {}
    for step in reversed(table.steps):
        if step.by and (seat is None or step.by == person):
            return (step.seq, *reversed(later.get(step.seat, [])))
        later.setdefault(step.seat, []).append(step.seq)
    return ()


def last_answer(table: AnyTable, waits: Sequence[Wait]) -> int:
    """The players' last move before play went back to the GM. Earlier questions are settled."""
    is_gms_turn = all(wait.seat == GM for wait in waits)
    for step in reversed(table.steps[-_FURTHEST_BACK:]):
        if step.seat and is_gms_turn:
            return step.seq
        is_gms_turn = is_gms_turn or step.seat == GM
    return 0


def _latest(table: AnyTable) -> Iterator[Passage]:
    undone = set[int]()
    for passage in table.story[: -_FURTHEST_BACK - 1 : -1]:
        undone.update(passage.undoes)
        if passage.seq not in undone:
            yield passage


def line_that_asks(table: AnyTable, question: str) -> tuple[int, int] | None:
    for passage in _latest(table):
        if passage.narration == question:
            return passage.seq, -1
        for at, line in enumerate(passage.lines):
            if line.tone == "story" and line.text and question.endswith(line.text):
                return passage.seq, at
    return None


def question_in_story(
    table: AnyTable, person: int | None, since: int, *, takes_cues: bool
) -> tuple[Question | None, tuple[int, int] | None]:
    """The GM's latest words in this scene, or the story's latest question, and where they stand.

    A game with no stakes has only its cues to say what is being answered.
    """
    gm = table.roster.seat(GM)
    if gm and gm.holder and gm.holder == person:
        return None, None
    for passage in _latest(table):
        if passage.seq < since:
            break
        for at, line in reversed(list(enumerate(passage.lines))):
            asks = line.tone == "story" and line.text.endswith(_ASKS)
            if asks or (takes_cues and line.tone == "cue"):
                return Question(line.text), (passage.seq, at)
            if line.result or line.tone == "ending" or (line.stays and line.tone in _OUTCOMES):
                return None, None
        if gm and passage.narration and gm.holder and passage.by == gm.holder:
            speaker = passage.speaker if passage.voiced else None
            return Question(passage.narration, passage.who, speaker), (passage.seq, -1)
        if any(line.tone == "scene" for line in passage.lines):
            break
    return None, None
