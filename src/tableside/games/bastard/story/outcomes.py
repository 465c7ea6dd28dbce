"""What a deed comes to. It is told by events, so it is told once, and a take-back undoes it."""

import re
from collections.abc import Sequence

from tableside.games.bastard.rolls import Fight, Posed, Save, Task
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.heists import Challenge, Deed
from tableside.games.bastard.story.slots import called, slots_of
from tableside.kit import Event, Narrated
from tableside.kit.story import (
    Outcome,
    Step,
    companion_line,
    fill,
    happen,
    joint_attempt,
    plot_after,
)
from tableside.kit.text import series

_LAST_QUESTION = re.compile(r"(^|(?<=[.!?”]) )[^.!?]*\?$")


def slots(board: Board, seats: Sequence[int] = (), foe: int = 0) -> dict[str, str]:
    """With no seats, `{who}` is all who are awake. Every slot has words, whatever the moment."""
    known = [seat for seat in seats if board.member(seat)] or board.able()
    fight = board.fight
    own = slots_of(board, known[0], foe or int(bool(fight))) if known else {}
    who = series(map(board.handle, known)) or board.crew_names
    return {"foe": "the foe", "weapon": "weapon", **own, "who": who, "crew": board.crew_names}


def _written(state: State, title: str, number: int | None) -> tuple[Challenge | None, Deed | None]:
    """The Skipper may have rewritten it since it was met."""
    challenge = state.planned(title)
    deeds = challenge.answers if challenge else ()
    return challenge, deeds[number - 1] if number and number <= len(deeds) else None


def attempt(
    state: State, title: str, number: int, seat: int, *, foe: int = 0, is_retry: bool = False
) -> list[Event]:
    """What the grinder tries comes last, next to its outcome. A lone person's companions have a line."""
    board = state.board
    challenge, deed = _written(state, title, number)
    if not challenge:
        return []
    words = state.plot.slots | slots(board, [seat], foe)
    is_told = deed and (deed.does or challenge.kind != "choice")
    text = fill(deed.attempt(board.handle(seat)), words) if deed and is_told else ""
    companions, turn, aside = board.companions(), state.met_in_all, ""
    if not is_retry and len(board.alive()) - len(companions) <= 1:
        others = [board.handle(x) for x in companions if x != seat and _is_there(board, x)]
        aside = companion_line(challenge.meanwhile, others, turn, state.plot.facts, words)
        if text and aside.startswith(tuple(others)):
            text, aside = joint_attempt(text, (), [aside], turn), ""
    return [Narrated(told)] if (told := f"{aside} {text}".strip()) else []


def _is_there(board: Board, seat: int) -> bool:
    roll = board.roll
    only = roll.only if isinstance(roll, Task) else board.fight.seats if board.fight else ()
    is_left_out = isinstance(roll, Save) and not board.effort(seat)
    return board.at(seat).able and not is_left_out and (not only or seat in only)


def of_task(state: State, task: Task, won: bool) -> list[Event]:
    number = task.posed.chosen if task.posed else None
    if task.purpose == "attack" and number:
        _, deed = _written(state, state.board.this_fight.title, number)
        words = slots(state.board, [task.lead or 0], task.target)
        return happen(state.plot, [deed.step(won)], words) if deed else []
    challenge, deed = _written(state, task.title, number)
    if not challenge or task.purpose not in ("task", "salvage"):
        return []
    number = number if deed else None
    if task.has_another_try and not won:
        steps = [Step(sets=challenge.marks(False)), *challenge.first_try(number)]
    else:
        steps = challenge.settling(number, won)
    return happen(state.plot, steps, slots(state.board, [task.lead] if task.lead else task.only))


def given_up(state: State) -> list[Event]:
    """A vital task's failure is final once play moves on without its second try."""
    task = state.board.setback.retry if state.board.setback else None
    if not (task and task.has_another_try):
        return []
    challenge, deed = _written(state, task.title, task.posed.chosen if task.posed else None)
    if not challenge:
        return []
    outcome = deed.outcome(False) if deed and deed.instead else challenge.outcome(False)
    return happen(state.plot, [outcome.step()], slots(state.board, [task.lead or 0]))


def breezed(state: State, challenge: Challenge, subject: str, text: str) -> list[Event]:
    """With no deeds there is nothing to ask, and whoever planned for it has the credit."""
    board = state.board
    ready = [member.seat for member in board.members if member.able and subject in member.statics]
    steps = [Step(text=_LAST_QUESTION.sub("", text)), *challenge.settling(None, True)]
    return happen(state.plot, steps, slots(board, (ready or board.able())[:1]))


def of_save(state: State, save: Save, failed: Sequence[int]) -> list[Event]:
    """The deed goes as its chooser's own save does. The challenge is passed only if all pass."""
    posed = save.posed or Posed()
    challenge, deed = _written(state, save.title, posed.chosen)
    if not challenge or save.purpose != "challenge":
        return []
    board, savers = state.board, [effort.seat for effort in save.efforts]
    own = [deed.step(posed.by not in failed)] if deed else []
    first = happen(state.plot, own, slots(board, [posed.by or 0]))
    words = slots(board, failed or ([posed.by] if posed.by else savers))
    if len(failed) > 2:
        words["who"] = "all of you" if len(failed) == len(savers) else "several of you"
    shared = challenge.settling(None, not failed)
    return [*first, *happen(plot_after(state.plot, first), shared, words)]


def of_choice(state: State, title: str, number: int, seat: int) -> list[Event]:
    challenge, deed = _written(state, title, number)
    if not (challenge and deed):
        return []
    steps = [deed.step(True), challenge.outcome(True).step()]
    return happen(state.plot, steps, slots(state.board, [seat]))


def of_heist(state: State, won: bool) -> list[Event]:
    text = state.heist.ending(won) if state.heist else ""
    return happen(state.plot, [Step(text=text)], slots(state.board))


def hanging_back(fight: Fight) -> list[Event]:
    """A level holds some foes back, and they are beaten last, so that the story's count stands."""
    if not fight.reserve:
        return []
    verb = "hangs" if len(fight.reserve) == 1 else "hang"
    return [Narrated(fill(f"{{Foes}} {verb} back for now.", {"foes": _held_back(fight)}))]


def _held_back(fight: Fight) -> str:
    name, *more = fight.reserve
    if more:
        return "the rest"
    return "another" if any(x.foe.name == name for x in fight.enemies) else called(name)


def of_fight(state: State, fight: Fight, won: bool) -> list[Event]:
    if not (challenge := state.planned(fight.title)):
        return []
    steps = challenge.settling(None, won)
    if won and any(enemy.fled for enemy in fight.enemies):
        own = Outcome.of(challenge.repelled)
        steps = challenge.routed((own if own.is_told else Outcome("The way is clear.")).step())
    if won and fight.reserve:
        left = _held_back(fight).replace("another", "the last", 1)
        steps.insert(0, Step(text=f"After that, you make short work of {left}."))
    opener = fight.posed.by if fight.posed else None
    return happen(state.plot, steps, slots(state.board, [opener] if opener else fight.seats))
