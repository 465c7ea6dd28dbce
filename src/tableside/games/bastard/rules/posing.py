"""A written challenge is a question. One grinder picks its deed, and people take turns at that."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Offer, Posed, Save, Task
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.heists import Challenge, Deed
from tableside.games.bastard.story.outcomes import slots
from tableside.games.bastard.story.slots import called
from tableside.kit import Refusal, applies, present, replace, require, without
from tableside.kit.story import MOST_DEEDS, fill, holds
from tableside.kit.text import fold

DeedNumber = Annotated[int, Meta(ge=0, le=MOST_DEEDS)] | None
"""From 1, as written. 0 is something else, in the player's own words."""


def pose(state: State, challenge: Challenge, takes: Callable[[Deed], Offer]) -> Posed:
    """All of it is public. `takes` says what a deed comes to under the rules."""
    board, facts = state.board, state.plot.facts
    words = state.plot.slots | slots(board)
    if foes := challenge.foes_there(facts):
        words["foe"] = called(foes[0].name) if len(foes) == 1 else "one of them"
    offers = []
    for number, deed in enumerate(challenge.answers, 1):
        seats = [m.seat for m in board.alive() if holds(deed.when, {*facts, *_qualities(m)})]
        if seats:
            own = () if len(seats) == len(board.alive()) else tuple(seats)
            # An old way has no label of its own, and is offered under the chooser's name.
            text, does, risks = (fill(x, words) for x in (deed.text, deed.does, deed.risks))
            offer = replace(takes(deed), number=number, text=text, does=does, risks=risks)
            offers.append(replace(offer, seats=own))
    question = fill(challenge.question(facts), words)
    return Posed(question, tuple(offers), takes(Deed()), board.heists * 100 + len(state.met))


def _qualities(member: Member) -> list[str]:
    grinder = member.grinder
    traits = [f"trait:{trait}" for trait in grinder.traits]
    return [fold(x) for x in (f"breed:{grinder.breed}", f"dodge:{grinder.dodge}", *traits)]


def unanswered(board: Board) -> Posed | None:
    """The question of the roll or the fight in play, while its deed is still to be chosen."""
    facing = board.roll or board.fight
    posed = facing.posed if facing else None
    return posed if posed and posed.is_open else None


def chooser(board: Board) -> int | None:
    """Whoever has gone longest without choosing. A bot chooses only if no person can."""
    if not (posed := unanswered(board)):
        return None
    if isinstance(roll := board.roll, Task):
        seats = list(roll.asked)
    elif roll:
        seats = [effort.seat for effort in roll.efforts]
    else:
        fight = board.this_fight
        seats = [seat for seat in board.able() if fight.involves(seat) and seat not in fight.acted]
    people = [seat for seat in seats if board.is_person(seat)]
    order = {seat: at for at, seat in enumerate(board.choosers)}
    able = [seat for seat in people or seats if posed.open_to(seat)]
    return min(able or people or seats, key=lambda seat: order.get(seat, -1), default=None)


def offer_made(
    board: Board,
    seat: int | None,
    deed: int | None,
    pool: Pool | None = None,
    usual: Pool = "brawn",
) -> Offer | None:
    """What a move chooses, if a question is open. Raises `Refusal` if it may not."""
    if not (posed := unanswered(board)):
        require(not deed, "What to do here has been decided.")
        require(pool in (None, usual), f"This takes {usual.title()}.")
        return None
    if deed is not None and (due := chooser(board)) and due != seat:
        raise Refusal(f"It is {board.handle(due)}'s turn to choose.")
    offers = [posed.plain, *posed.open_to(seat)]
    found = next((offer for offer in offers if offer.number == (deed or 0)), None)
    offer = present(found, "That deed is not open to you.")
    pools = [offer.pool] if deed else posed.pools(seat)
    require(pool in (None, *pools), f"This takes {offer.pool.title()}.")
    return replace(offer, pool=pool or offer.pool)


def chosen(board: Board, seat: int, offer: Offer) -> Board:
    """The board once a seat has picked this deed."""
    facing = board.roll or board.this_fight
    assert facing.posed
    posed = replace(facing.posed, chosen=offer.number, by=seat)
    board = replace(board, choosers=(*without(board.choosers, seat), seat))
    if isinstance(facing, Task):
        return replace(board, roll=replace(task_by(facing, offer), posed=posed))
    if isinstance(facing, Save):
        return replace(board, roll=replace(save_by(facing, offer), posed=posed))
    return replace(board, fight=replace(facing, posed=posed))


def task_by(task: Task, offer: Offer) -> Task:
    task = replace(task, pool=offer.pool, subject=offer.subject, tags=offer.tags, harm=offer.harm)
    return replace(task, base=max(0, task.base + offer.harder))


def save_by(save: Save, offer: Offer) -> Save:
    base = max(0, save.base + offer.harder)
    return replace(save, save=offer.save, base=base, tags=offer.tags, harm=offer.harm)


@applies(e.DeedChosen)
def _deed_chosen(state: State, event: e.DeedChosen) -> State:
    return replace(state, board=chosen(state.board, event.seat, event.offer))
