"""House rules, the numbers that the table may correct, and what must hold whatever it does."""

from collections.abc import Iterator

import msgspec

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.members import Member
from tableside.games.bastard.options import Options
from tableside.games.bastard.rolls import Effort, Save, Task
from tableside.games.bastard.rules.difficulty import save_target, target_face
from tableside.games.bastard.rules.gauges import changed, pool_change
from tableside.games.bastard.rules.harm import DEATHS_DOOR
from tableside.games.bastard.rules.tasks import costs_a_die
from tableside.games.bastard.state import Board, State, View
from tableside.kit import Correctable, Corrected, Event, OptionsSet, applies, put, replace, require


def check_options(state: State, options: Options) -> None:
    require(not (state.board.roll or state.board.fight), "House rules change between challenges.")


@applies(OptionsSet)
def _options_set(state: State, event: OptionsSet) -> State:
    return state.with_board(options=msgspec.convert(event.options, Options))


def correctable(view: View) -> Iterator[Correctable]:
    board = view.board
    if roll := board.roll:
        yield Correctable("base", "The difficulty, before statics and traits", roll.base, 0, 60)
        for at, effort in enumerate(roll.efforts):
            if effort.dice is not None:
                label = f"{board.handle(effort.seat)}'s {'successes' if isinstance(roll, Task) else 'total'}"
                yield Correctable(f"score {at}", label, effort.score, 0, 99)
                for place, die in enumerate(effort.dice):
                    label = f"{board.handle(effort.seat)}'s die {place + 1}"
                    yield Correctable(f"die {at} {place}", label, die.shows, 1, die.sides)
    for at, enemy in enumerate(board.fight.enemies if board.fight else ()):
        yield Correctable(
            f"foe {at}", f"Foe {at + 1}, {enemy.foe.name}: Health", enemy.health, 0, 999
        )
    yield Correctable("threat", "Threat", board.threat, 0, 99)
    yield Correctable("parts", "Parts in the stash", board.parts, 0, 9999)
    yield Correctable("xp", "The crew's XP", board.xp, 0, 10**9)
    for member in board.members:
        grinder = member.grinder
        ranges = {
            "brawn": (0, _fullest(board, member, "brawn")),
            "brain": (0, _fullest(board, member, "brain")),
            "luck": (0, 99),
            "owed": (0, 99),
            "health": (DEATHS_DOOR, grinder.health),
            "affinity": (0, grinder.affinity),
        }
        for name, (low, high) in ranges.items() if member.condition != "dead" else ():
            label = f"{board.handle(member.seat)}'s {name.title()}"
            yield Correctable(f"{name} {member.seat}", label, getattr(member, name), low, high)


def _fullest(board: Board, member: Member, pool: Pool) -> int:
    """A pool leaves room for the lost dice that can still be kept."""
    roll = board.roll
    efforts = roll.efforts if isinstance(roll, Task) and roll.pool == pool else ()
    most = member.grinder.brawn if pool == "brawn" else member.grinder.brain
    return most - sum(effort.lost for effort in efforts if effort.seat == member.seat)


def consequences(state: State, correction: Corrected) -> list[Event]:
    kind, *places = correction.key.split()
    if kind != "die" or not (roll := state.board.roll):
        return []
    return _turn_die(state.board, roll.efforts[int(places[0])], int(places[1]), correction.now)


def _turn_die(board: Board, effort: Effort, at: int, face: int) -> list[Event]:
    """A die that is turned to another face brings no bonus die, and takes none away."""
    assert effort.dice
    roll, member, old = board.this_roll, board.at(effort.seat), effort.dice[at]
    new = replace(old, shows=face, marks=tuple(m for m in old.marks if m not in ("hit", "lost")))
    if isinstance(roll, Save):
        score, needed = effort.score + face - old.shows, save_target(member, roll)
        return [e.Threw(member.seat, put(effort.dice, at, new), score, needed=needed)]
    # A lost die that has since been kept is not given back twice.
    back = min(effort.lost, int("lost" in old.marks))
    lost = int(costs_a_die(board, new) and member.pool(roll.pool) + back > 0)
    hit = face >= target_face(member.grinder, roll)
    new = replace(new, marks=(*new.marks, *["hit"] * hit, *["lost"] * lost))
    score = max(0, effort.score + hit - ("hit" in old.marks))
    luck = max(-member.luck, (face == 6) - (old.shows == 6))
    return [
        e.Threw(member.seat, put(effort.dice, at, new), score, effort.lost + lost - back),
        pool_change(member.seat, roll.pool, back - lost, luck),
    ]


@applies(Corrected)
def _corrected(state: State, event: Corrected) -> State:
    kind, _, place = event.key.partition(" ")
    if kind == "die":
        return state  # Its consequences are events of their own.
    if kind == "base":
        return state.with_board(roll=replace(state.board.this_roll, base=event.now))
    if kind == "score":
        return state.with_effort(state.board.this_roll.efforts[int(place)].seat, score=event.now)
    if kind == "foe":
        return state.with_enemy(int(place) + 1, health=event.now)
    if place:
        return changed(state, e.Changed(int(place), **{kind: event.now - event.was}))
    return state.with_board(**{kind: event.now})


def breaches(state: State) -> Iterator[str]:
    board = state.board
    if min(board.threat, board.parts, board.xp) < 0:
        yield "Threat, the stash or XP is below zero."
    if board.roll and max([board.roll.base, *(effort.bet for effort in board.roll.efforts)]) > 99:
        yield "The roll in play is impossibly large."
    if state.heist and board.job:
        yield from map(str, state.heist.faults())
    for member in board.members:
        grinder = member.grinder
        yield from (f"{member.name}: {fault}" for fault in grinder.faults())
        for pool in ("brawn", "brain"):
            if not 0 <= member.pool(pool) <= _fullest(board, member, pool):
                yield f"{member.name}'s {pool.title()} does not fit the sheet and the roll in play."
        if not (
            DEATHS_DOOR <= member.health <= grinder.health
            and 0 <= member.affinity <= grinder.affinity
        ):
            yield f"{member.name} has impossible Health or Affinity."
        if min(member.luck, member.owed) < 0 or len(member.statics) > grinder.statics:
            yield f"{member.name} has impossible Luck, Owed or statics."
    if board.roll and not all(board.member(effort.seat) for effort in board.roll.efforts):
        yield "Someone in the roll has no grinder."
