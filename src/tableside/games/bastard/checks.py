"""Questions that many rules ask."""

from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board, Fight, Member
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.seating import GM
from tableside.kit.text import fold, quoted, suggestion


def own(board: Board, seat: int) -> Member:
    member = present(
        board.member(seat), "The Skipper has no grinder." if seat == GM else "Make a grinder first."
    )
    require(member.condition != "dead", f"{member.name} is dead. Make a new grinder.")
    return member


def able(board: Board, seat: int) -> Member:
    member = own(board, seat)
    require(member.condition == "awake", f"{member.name} is unconscious.")
    require(
        member.rolled_in,
        "Make the opening roll first." if board.in_session else "No session is open.",
    )
    return member


def living(board: Board, seat: int) -> Member:
    member = present(board.member(seat), "That seat has no grinder.")
    require(member.condition != "dead", f"{member.name} is dead.")
    return member


def require_lull(board: Board) -> None:
    require(not board.roll, "Settle the roll in play first.")
    require(not (board.fight and board.fight.blow), "Damage must be rolled first.")


def require_peace(board: Board) -> None:
    require_lull(board)
    require(not board.fight, "Finish the fight first.")


def foe_up(fight: Fight, number: int) -> int:
    require(number in fight.foes_up(), "That foe is not in the fight.")
    return number


def known_subject(board: Board, typed: str) -> str | None:
    return next((subject for subject in board.subjects if fold(subject) == fold(typed)), None)


def subject_named(board: Board, typed: str) -> str:
    if not (subject := known_subject(board, typed)):
        raise Refusal(f"{quoted(typed)} is not a subject; {suggestion(typed, board.subjects)}")
    return subject


def spend_threat(board: Board, dice: int) -> list[e.Event]:
    require(dice <= board.threat, f"You have {board.threat} Threat.")
    return [e.ThreatSpent(dice)] if dice else []
