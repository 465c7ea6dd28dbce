"""Where one session ends and the next begins."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from tableside.kit import Record
from tableside.table.core import history
from tableside.table.core.state import Passage

BREAK = 4 * 60 * 60
# With nothing settled, a break ends a session only after this many passages. Otherwise a table
# that plays by post would have a session for each move.
LONG_ENOUGH = 20


class Beat(Record):
    """What a passage that stands means for sessions."""

    seq: int
    at: int
    is_move: bool
    opens_session: bool
    opens_scene: bool
    has_result: bool
    is_ending: bool


Session = list[Beat]


class Outline(Record):
    """The entries that tell of a session."""

    earlier: tuple[int, ...]
    """Those before it that last opened a scene, and last had a result."""
    session: tuple[int, ...]
    moves: tuple[int, ...]
    """The move that left the game as the session found it, and then its own."""


def beat_of(passage: Passage, is_move: bool) -> Beat:
    return Beat(
        passage.seq,
        passage.at,
        is_move,
        _has(passage, "session"),
        _has(passage, "scene"),
        any(line.result for line in passage.lines),
        _is_ending(passage),
    )


def last_finished(beats: Sequence[Beat], calls: Sequence[int], is_resting: bool) -> Outline | None:
    """`calls` are where a session was started by hand. `is_resting` says that a break is on."""
    if not (sessions := _finished(beats, calls, is_resting)):
        return None
    session, earlier = sessions[-1], [beat for each in sessions[:-1] for beat in each]
    scene = max((beat.seq for beat in earlier if beat.opens_scene), default=0)
    result = max((beat.seq for beat in earlier if beat.has_result), default=0)
    before = max((beat.seq for beat in earlier if beat.is_move), default=0)
    # What people change before the first scene is still the making of their characters.
    first = before if scene else next((beat.seq for beat in session if beat.opens_scene), before)
    moves = (before, *(beat.seq for beat in session if beat.is_move))
    return Outline(
        tuple(sorted({scene, result} - {0})),
        tuple(beat.seq for beat in session),
        tuple(seq for seq in moves if seq >= max(first, 1)),
    )


def openings(told: Sequence[Passage]) -> list[int]:
    """The entries that open a session by hand, or with a scene after a break or an ending.

    A break within a scene is only slow play.
    """
    beats = [beat_of(passage, False) for passage in history.story(told)]
    calls = [passage.seq for passage in told if is_call(passage)]
    ends = {session[-1].seq for session in _finished(beats, calls, False)}
    return [
        late.seq
        for early, late in pairwise(beats)
        if early.seq in ends
        and (late.opens_scene or any(early.seq < at < late.seq for at in calls))
    ]


def _finished(beats: Sequence[Beat], calls: Sequence[int], is_resting: bool) -> list[Session]:
    over: list[Session] = []
    now: Session = []
    has_ended = False
    for beat in beats:
        is_opening = beat.opens_session or (has_ended and beat.opens_scene)
        if now and (
            bisect_right(calls, now[-1].seq) < bisect_right(calls, beat.seq - 1)
            or (beat.at - now[-1].at >= BREAK and _is_whole(now))
            or (is_opening and (over or _has_begun(now)))
        ):
            _close(now, over)
            now = []
        now.append(beat)
        has_ended = (has_ended and not is_opening) or beat.is_ending
    is_called = bool(now) and max(calls, default=0) > now[-1].seq
    if is_called or has_ended or (is_resting and _is_whole(now)):
        _close(now, over)
    return over


def _close(session: Session, over: list[Session]) -> None:
    """A greeting, or advancement between two sessions, is no session of its own."""
    if over and not _has_begun(session) and len(session) < LONG_ENOUGH:
        over[-1] += session
    else:
        over.append(session)


def is_resting(latest: Sequence[Passage], now: int) -> bool:
    played = history.story(latest)
    return bool(played) and now - played[-1].at >= BREAK


def last_opening(latest: Sequence[Passage], now: int) -> int:
    """The entry at which a session may lately have opened, or 0. It needs no more of the log."""
    played = history.story(latest)
    ended = max((passage.seq for passage in played if _is_ending(passage)), default=None)
    marks = [passage.seq for passage in latest if is_call(passage)]
    marks += [p.seq for p in played if ended and p.seq > ended and _has(p, "scene")][:1]
    scenes = [passage.seq for passage in played if _has(passage, "scene")]
    # A table's first session has nothing before it.
    is_young = bool(latest) and latest[0].seq < LONG_ENOUGH
    first = min(scenes, default=played[-1].seq if played else 0) if is_young else 0
    marks += (p.seq for p in played if _has(p, "session") and p.seq > first)
    marks += (early.seq + 1 for early, late in pairwise(played) if late.at - early.at >= BREAK)
    if is_resting(latest, now):
        marks.append(played[-1].seq + 1)
    return max(marks, default=0)


def is_call(passage: Passage) -> bool:
    """Whether someone started a session here by hand."""
    return any(line.session == "starts" for line in passage.lines)


def _is_ending(passage: Passage) -> bool:
    return any(line.session == "ends" for line in passage.lines)


def _has(passage: Passage, tone: str) -> bool:
    return any(line.tone == tone for line in passage.lines)


def _has_begun(session: Session) -> bool:
    return any(beat.has_result or beat.opens_scene for beat in session)


def _is_whole(session: Session) -> bool:
    return len(session) >= LONG_ENOUGH or any(beat.has_result for beat in session)
