"""Where one session ends and the next begins."""

from collections.abc import Sequence
from itertools import pairwise

from tableside.table.log import history
from tableside.table.state import Passage

BREAK = 4 * 60 * 60
# With nothing settled, a break ends a session only after this many passages. Otherwise a table
# that plays by post would have a session for each move.
LONG_ENOUGH = 20

Session = list[Passage]


def finished(passages: Sequence[Passage], is_resting: bool) -> list[Session]:
    """What stands of each session that is over. `is_resting` says that a break is under way."""
    calls = [passage.seq for passage in passages if is_call(passage)]
    over: list[Session] = []
    now: Session = []
    has_ended = False
    for passage in history.story(passages):
        is_opening = _has(passage, "session") or (has_ended and _has(passage, "scene"))
        if now and (
            any(now[-1].seq < call < passage.seq for call in calls)
            or (passage.at - now[-1].at >= BREAK and _is_whole(now))
            or (is_opening and (over or _has_begun(now)))
        ):
            _close(now, over)
            now = []
        now.append(passage)
        has_ended = (has_ended and not is_opening) or _is_ending(passage)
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
    return any(line.result or line.tone == "scene" for p in session for line in p.lines)


def _is_whole(session: Session) -> bool:
    return len(session) >= LONG_ENOUGH or any(line.result for p in session for line in p.lines)
