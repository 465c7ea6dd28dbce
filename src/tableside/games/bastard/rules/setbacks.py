"""A failure stays in sight until the Skipper deals its harm, allows a retry, or moves on."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Setback, Task
from tableside.games.bastard.state import Board, State
from tableside.kit import Event, applies


def setback_retried(board: Board, task: Task) -> Setback | None:
    setback = board.setback
    return setback if setback and setback.retry and setback.retry.number == task.retries else None


def set_back(board: Board, failed: Task) -> list[Event]:
    old, retried = board.setback, setback_retried(board, failed)
    # Failing a side task cannot erase an earlier failure that has yet to be paid for.
    is_unpaid = old and not retried and (old.vital or old.harm)
    if failed.purpose not in ("task", "salvage") or failed.combat or is_unpaid:
        return []
    seats = tuple(effort.seat for effort in failed.efforts) or failed.only or tuple(board.able())
    if failed.lead and failed.posed and failed.posed.deed:
        seats = (failed.lead,)  # The story has told whose deed it was, and whom it hurt.
    tries = retried.tries + 1 if retried else 1
    return [e.SetbackSet(Setback(failed.title, seats, failed.harm, failed.vital, failed, tries))]


def looks_lost(board: Board) -> bool:
    """Whether the crew has failed at something vital, or has nobody left to go on."""
    return bool(board.setback and board.setback.vital) or not board.able()


@applies(e.SetbackSet)
def _setback_set(state: State, event: e.SetbackSet) -> State:
    return state.with_board(setback=event.setback)
