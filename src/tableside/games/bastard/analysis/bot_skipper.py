"""A bot Skipper takes the next step of the heist, and spends Threat where it hurts."""

from collections.abc import Sequence

from tableside.games.bastard.rules.asking import Allow
from tableside.games.bastard.rules.brain import TakeJob
from tableside.games.bastard.rules.challenges import Meet
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.heists import Brief, EndHeist, Go, still_planning
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import CloseSession
from tableside.games.bastard.state import View
from tableside.kit import Chance, Move, replace
from tableside.kit.text import series


def skipper_advice(view: View, moves: Sequence[Move], chance: Chance) -> tuple[Move, str]:
    board, first = view.board, moves[0]
    match first:
        case Strike():
            strikes = [x for x in moves if isinstance(x, Strike) and x.foe == first.foe]
            strike = chance.pick([x for x in strikes if board.at(x.seat).able] or strikes)
            return replace(strike, threat=int(board.threat > 3)), "Spare Threat makes a blow hurt."
        case Meet():
            challenge = view.unmet()[0]
            threat = (
                0
                if challenge.kind == "fight"
                else min(board.threat, 1 if challenge.vital else int(board.threat > 2))
            )
            return replace(first, threat=threat), "Threat is best spent on what the heist hangs on."
        case Allow() if board.requests[0][1].purpose == "rest":
            job = board.job
            in_haven = not (job and job.going) or (job.shrine and not job.rested)
            return (
                (first, "They are in a haven.")
                if in_haven
                else (moves[1], "There is no haven here.")
            )
        case Go() | EndHeist() if late := still_planning(board):
            return first, f"But first, wait for {series(late)} to get ready."
        case CloseSession() if any(m.wounds for m in board.alive()) and not board.dying():
            return Rest(), "The crew is hurt, and home."
        case Brief():
            return _work(view), "The crew needs work."
    return first, "It is the next step."


def _work(view: View) -> Move:
    board = view.board
    if board.next_job:
        return Brief("generated")
    is_next = board.heists or board.wants_new_heist
    return TakeJob("steady").if_legal(view) or Brief("generated") if is_next else Brief("bundled")
