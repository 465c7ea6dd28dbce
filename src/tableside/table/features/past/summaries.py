"""The last session in a few lines. It reads only the public story and a spectator's view."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from tableside.kit import Record
from tableside.kit.files import Document
from tableside.kit.text import as_sentence, count, series
from tableside.table.core import history
from tableside.table.core.applying import apply_stored
from tableside.table.core.entries import decode
from tableside.table.core.state import AnyTable, Passage, plot_of
from tableside.table.features.characters.careers import characters_in_view, renamings
from tableside.table.features.edits.rewording import Reworded
from tableside.table.features.past import indexing
from tableside.table.features.previously.sessions import Outline

MOST_SCENES, MOST_RESULTS, LAST_LINES = 4, 2, 3
LONGEST_QUOTE = 400
_LEFT_OFF = "We left off here: "


class Summary(Record):
    session: int
    """The entry that the session began with."""
    text: str
    left_off: int = 0
    """The entry that opened the last scene."""


class Changes(Record):
    """What some moves came to."""

    characters_were: dict[str, Document] = {}
    """Each as they were first seen."""
    paragraphs: tuple[str, ...] = ()


def changes_after(
    so_far: Changes, checkpoint: bytes, bodies: Sequence[bytes], moves: Sequence[int]
) -> Changes:
    """With some more of a session's `moves`, the last of which ends `bodies`."""
    table: AnyTable = indexing.thawed(checkpoint)
    game, was = table.game, so_far.characters_were
    now = characters_in_view(game, game.view(table.state, None))
    for body in bodies:
        table = apply_stored(table, decode(table, body))
        if table.version in moves:
            view = game.view(table.state, None)
            before, now = now, characters_in_view(game, view)
            was = now | was | {new: was[old] for old, new in renamings(before, now) if old in was}
    renamed = (f"{was[x].name} is now called {x}." for x in now if was[x].name != now[x].name)
    growth = (
        f"{name} {series(words)}."
        for name in now
        if (words := list(game.growth(was[name], now[name])))
    )
    return Changes(was, (" ".join((*renamed, *growth)), " ".join(game.loose_ends(view))))


def summary(
    outline: Outline,
    pages: Sequence[indexing.Page],
    rewordings: Mapping[int, Reworded],
    changes: Changes,
) -> Summary:
    told = {each.seq: each for page in pages for each in indexing.passages_on(page, rewordings)}
    earlier = history.story(told[seq] for seq in outline.earlier)
    session = history.story(told[seq] for seq in outline.session)
    paragraphs = [*_outcomes(earlier, session), *changes.paragraphs]
    # Narration can be withdrawn, and a GM's edit must not lose its session.
    first = next((passage.seq for passage in session if passage.lines), outline.session[0])
    return Summary(first, "\n\n".join(filter(None, paragraphs)), _opening([*earlier, *session]))


def _opening(passages: Sequence[Passage]) -> int:
    return max((p.seq for p in passages for line in p.lines if line.tone == "scene"), default=0)


def _scene_in(passages: Sequence[Passage]) -> str:
    """The title of the last scene to open."""
    titles = [line.text for p in passages for line in p.lines if line.tone == "scene"]
    return titles[-1] if titles else ""


def _is_settled(passages: Sequence[Passage]) -> bool:
    """Whether the last scene to open has had a result."""
    marks = [line for p in passages for line in p.lines if line.result or line.tone == "scene"]
    return bool(marks) and marks[-1].result


def _outcomes(earlier: Sequence[Passage], session: Sequence[Passage]) -> Iterator[str]:
    scenes: list[tuple[str, list[str]]] = [(_scene_in(earlier), [])]
    for passage in session:
        for at, line in enumerate(passage.lines):
            results = scenes[-1][1]
            if line.tone == "scene":
                scenes.append((line.text, []))
            elif line.tone == "ending":
                scenes.append((line.text, [_fiction(passage, at)]))
            elif line.result and (line.moment or not results):
                results.append(_result(passage, at))
    settled = [(title, results) for title, results in scenes if results]
    if len(settled) > MOST_SCENES:
        yield f"After {count(len(settled) - MOST_SCENES, 'earlier scene')}:"
    for title, results in settled[-MOST_SCENES:]:
        yield " ".join(filter(None, [_as_sentence(title), *results[-MOST_RESULTS:]]))
    title, results = scenes[-1]
    if len(scenes) == 1 and _is_settled(earlier):
        title = ""
    if not results and (title or not settled):
        lines = [line for passage in session for line in passage.lines if line.tone != "lesson"]
        in_scene = takewhile(lambda line: line.tone != "scene", reversed(lines))
        fiction = [line for line in in_scene if line.tone == "story"][:1]
        latest = fiction or ([] if title else lines[-LAST_LINES:])
        where = title and _LEFT_OFF + _as_sentence(title)
        yield " ".join(filter(None, [where, *(line.text for line in latest)]))


def _result(passage: Passage, at: int) -> str:
    """What the story made of a result: the game's words, or else those of whoever settled it."""
    line = passage.lines[at]
    # Words that go with a card or a roll were written before anyone knew how it would end.
    is_theirs = not any(each.card or each.dice or each.result for each in passage.lines[:at])
    theirs = passage.narration if is_theirs and len(passage.narration) <= LONGEST_QUOTE else ""
    if not (words := _fiction(passage, at) or _as_sentence(theirs)):
        return line.text
    # The game's fiction may not say who won. A shout, such as "Pow!", would not say so either.
    says_who_won = line.moment and not line.moment.endswith("!")
    return f"{_as_sentence(line.moment)} {words}" if says_who_won else words


def _fiction(passage: Passage, at: int) -> str:
    after = takewhile(
        lambda line: not line.result and line.tone not in ("scene", "ending"),
        passage.lines[at + 1 :],
    )
    return next((line.text for line in after if line.tone == "story"), "")


def _as_sentence(title: str) -> str:
    return as_sentence(re.sub(r"^\w+ \d+: ", "", title))


def as_of_now(last: Summary, story: Sequence[Passage]) -> str:
    """A summary stops saying that we left off in a scene once play has gone past it."""
    is_past = _is_settled(story) or _opening(story) > last.left_off
    return last.text.replace(_LEFT_OFF, "") if is_past else last.text


def where_next(table: AnyTable) -> str:
    """The leads on offer now, since those that a session left may have been played."""
    view = table.game.view(table.state, None)
    leads = [_as_sentence(lead.text) for lead in plot_of(view).leads]
    return f"Where next? {' Or: '.join(leads)}" if leads else ""
