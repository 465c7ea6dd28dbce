"""A save is a roll, plus its value on the sheet, to escape a hazard or to stay awake or alive."""

from collections.abc import Sequence

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Save, Setback
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.difficulty import (
    save_dice,
    save_difficulty,
    save_target,
    shortfall,
)
from tableside.games.bastard.rules.threat import spend_threat
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.deaths import mourning
from tableside.games.bastard.story.heists import Challenge
from tableside.games.bastard.story.outcomes import of_save
from tableside.kit import Chance, Event, applies, replace


def save_for(board: Board, challenge: Challenge, seats: Sequence[int]) -> Save:
    base, efforts = save_difficulty(board.options, challenge.hard), tuple(map(Effort, seats))
    save = Save(challenge.name, "challenge", challenge.save, base, efforts, challenge.tags)
    return replace(save, harm=challenge.harm, vital=challenge.vital, number=board.rolls + 1)


def open_save(save: Save, threat: int) -> list[Event]:
    return [*spend_threat(threat), e.RollOpened(replace(save, base=save.base + threat))]


def open_due_save(board: Board) -> Event:
    seat, purpose = board.due_saves[0]
    title = "Stay awake" if purpose == "awake" else "Stay alive"
    base = save_difficulty(board.options, hard=False)
    return e.RollOpened(
        Save(title, purpose, "withstand", base, (Effort(seat),), number=board.rolls + 1)
    )


def throw_save(board: Board, save: Save, member: Member, chance: Chance) -> Event:
    why = f"{board.handle(member.seat)}'s save for “{save.title}”"
    thrown = dice.plain(chance, *save_dice(board, save, member), why)
    score = dice.total(thrown) + getattr(member.grinder.saves, save.save)
    return e.Threw(member.seat, thrown, score, needed=save_target(member, save))


def settle_save(state: State, save: Save) -> list[Event]:
    board = state.board
    # Whoever has not thrown when the Skipper settles is let off.
    failed = tuple(
        effort.seat
        for effort in save.efforts
        if effort.dice is not None and shortfall(board, save, effort)
    )
    events: list[Event] = [e.RollSettled(not failed, failed), *of_save(state, save, failed)]
    seat = save.efforts[0].seat
    if save.purpose == "challenge":
        ruined = save.vital and len(failed) == len(save.efforts)
        if failed and (save.harm or ruined):
            events.append(e.SetbackSet(Setback(save.title, failed, save.harm, ruined)))
    elif board.at(seat).health >= 1:
        pass  # Healed while the save was in play.
    elif failed and save.purpose == "awake":
        events.append(e.ConditionSet(seat, "out"))
    elif failed:
        events += [e.ConditionSet(seat, "dead"), *mourning(state, seat)]
    elif save.purpose == "death" and not board.fight and not board.able():
        # Nobody is left to help, but they are found in time.
        events.append(e.ConditionSet(seat, "out"))
    return events


@applies(e.SaveDue)
def _save_due(state: State, event: e.SaveDue) -> State:
    return state.with_board(due_saves=(*state.board.due_saves, (event.seat, event.purpose)))
