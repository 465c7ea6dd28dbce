"""The heists that a log holds: what an archive leaves out, and the drafts in an old log."""

from collections.abc import Sequence

from tableside.games.bastard import events as e
from tableside.games.bastard.state import State
from tableside.games.bastard.story.heists import Heist
from tableside.kit import Event

_WRITING = (e.HeistWritten, e.HeistRevised)


def redacted(events: Sequence[Event]) -> list[Event]:
    """Whatever the crew met of a heist is in the events of the meeting."""
    job = next((event.job for event in events if isinstance(event, e.Briefed)), None)
    known = Heist(job.name, job.briefing, job.rumours) if job else Heist("")
    return [
        e.HeistWritten(known, is_stock=True) if isinstance(event, _WRITING) else event
        for event in events
    ]


def logged_draft(state: State, events: Sequence[Event]) -> e.HeistDrafted | None:
    """A stock heist that has been briefed is nobody's work."""
    if not (state.heist and state.heist.name and any(isinstance(x, _WRITING) for x in events)):
        return None
    if state.is_stock and (state.board.job or state.met):
        return None
    return e.HeistDrafted(state.heist)
