"""A grinder's present values go up and down. Whoever is back to 1 Health wakes."""

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.members import Member
from tableside.games.bastard.state import State
from tableside.kit import applies, replace


def pool_change(seat: int, pool: Pool, change: int, luck: int, owed: int = 0) -> e.Changed:
    brawn, brain = (change, 0) if pool == "brawn" else (0, change)
    return e.Changed(seat, brawn, brain, luck=luck, owed=owed, threat=owed)


def refilled(member: Member) -> Member:
    grinder = member.grinder
    return replace(member, brawn=grinder.brawn, brain=grinder.brain, affinity=grinder.affinity)


def spared(state: State, seat: int) -> State:
    """With no save left for this grinder to make."""
    return state.with_board(due_saves=tuple(due for due in state.board.due_saves if due[0] != seat))


def _woken(state: State, old: Member, health: int) -> State:
    if health >= 1 and old.condition in ("out", "dying"):
        return spared(state, old.seat).with_member(old.seat, condition="awake")
    return state


@applies(e.Changed)
def changed(state: State, event: e.Changed) -> State:
    old = state.board.at(event.seat)
    if event.threat:
        state = state.with_board(threat=state.board.threat + event.threat)
    return _woken(state, old, old.health + event.health).with_member(
        event.seat,
        brawn=old.brawn + event.brawn,
        brain=old.brain + event.brain,
        health=old.health + event.health,
        affinity=old.affinity + event.affinity,
        luck=old.luck + event.luck,
        owed=old.owed + event.owed,
    )


@applies(e.SheetChanged)
def _sheet_changed(state: State, event: e.SheetChanged) -> State:
    old, new = state.board.at(event.seat), event.grinder
    health = old.health + new.health - old.grinder.health
    affinity = old.affinity + new.affinity - old.grinder.affinity
    state = _woken(state, old, health)
    return state.with_member(event.seat, grinder=new, health=health, affinity=affinity)
