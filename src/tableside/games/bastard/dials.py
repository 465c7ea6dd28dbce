"""The numbers that the Skipper may correct, and the invariants that always hold."""

from collections.abc import Iterator

from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard.kinds import Pool
from tableside.games.bastard.outcomes import DEATHS_DOOR
from tableside.games.bastard.state import Board, Member, State, Task
from tableside.games.bastard.turning import turn
from tableside.kit.corrections import Correctable, Corrected
from tableside.kit.records import put


def dials(board: Board) -> Iterator[Correctable]:
    if roll := board.roll:
        yield Correctable("base", "The difficulty, before statics and traits", roll.base, 0, 60)
        for at, effort in enumerate(roll.efforts):
            if effort.dice is not None:
                label = f"{board.at(effort.seat).name}'s {'successes' if isinstance(roll, Task) else 'total'}"
                yield Correctable(f"score {at}", label, effort.score, 0, 99)
                for place, die in enumerate(effort.dice):
                    label = f"{board.at(effort.seat).name}'s die {place + 1}"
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
            "brawn": (0, _fullest(board, member, "brawn")), "brain": (0, _fullest(board, member, "brain")),
            "luck": (0, 99), "owed": (0, 99),
            "health": (DEATHS_DOOR, grinder.health), "affinity": (0, grinder.affinity),
        }  # fmt: skip
        for name, (low, high) in ranges.items() if member.condition != "dead" else ():
            yield Correctable(
                f"{name} {member.seat}",
                f"{member.name}'s {name.title()}",
                getattr(member, name),
                low,
                high,
            )


def _fullest(board: Board, member: Member, pool: Pool) -> int:
    """A pool leaves room for the lost dice that can still be kept."""
    roll = board.roll
    efforts = roll.efforts if isinstance(roll, Task) and roll.pool == pool else ()
    most = member.grinder.brawn if pool == "brawn" else member.grinder.brain
    return most - sum(effort.lost for effort in efforts if effort.seat == member.seat)


def consequences(state: State, correction: Corrected) -> list[e.Event]:
    kind, *places = correction.key.split()
    if kind != "die" or not (roll := state.board.roll):
        return []
    return turn(state.board, roll.efforts[int(places[0])], int(places[1]), correction.now)


def effect(board: Board, correction: Corrected) -> Board | e.Changed:
    kind, _, place = correction.key.partition(" ")
    if kind == "die":
        return board  # Its consequences are events of their own.
    at, now, roll, fight = int(place or 0), correction.now, board.roll, board.fight
    if kind == "base" and roll:
        return replace(board, roll=replace(roll, base=now))
    if kind == "score" and roll:
        efforts = put(roll.efforts, at, replace(roll.efforts[at], score=now))
        return replace(board, roll=replace(roll, efforts=efforts))
    if kind == "foe" and fight:
        enemies = put(fight.enemies, at, replace(fight.enemies[at], health=now))
        return replace(board, fight=replace(fight, enemies=enemies))
    return e.Changed(at, **{kind: now - correction.was}) if place else replace(board, **{kind: now})


def breaches(state: State) -> Iterator[str]:
    board = state.board
    if min(board.threat, board.parts, board.xp) < 0:
        yield "Threat, the stash or XP is below zero."
    if board.roll and max([board.roll.base, *(effort.bet for effort in board.roll.efforts)]) > 99:
        yield "The roll in play is impossibly large."
    if state.heist:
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
