"""What the crew's owing gives the Skipper, to spend on a difficulty or on a foe's damage."""

from typing import Annotated

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board, State
from tableside.kit import Event, Refusal, applies

Threat = Annotated[int, Meta(ge=0, le=20)]


def require_threat(board: Board, spent: int) -> None:
    if spent > board.threat:
        raise Refusal(f"You have {board.threat} Threat.")


def spend_threat(spent: int) -> list[Event]:
    return [e.ThreatSpent(spent)] if spent else []


@applies(e.ThreatSpent)
def _threat_spent(state: State, event: e.ThreatSpent) -> State:
    return state.with_board(threat=state.board.threat - event.dice)
