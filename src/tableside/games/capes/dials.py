"""The numbers that the table may correct, and the invariants that always hold."""

from collections.abc import Iterator
from typing import cast

from tableside.games.capes import events as e
from tableside.games.capes.characters import DriveName
from tableside.games.capes.conflicts import COLOURS, Colour, Spot
from tableside.games.capes.rolling import dice_on
from tableside.games.capes.state import State
from tableside.kit.corrections import Correctable, Corrected
from tableside.kit.seating import name_of


def dials(state: State) -> Iterator[Correctable]:
    scene = state.scene
    for spot, face in dice_on(scene) if scene else ():
        label = f"{spot.side.title()} die {spot.die + 1} on conflict {spot.conflict}"
        yield Correctable(f"die {spot.conflict} {spot.side} {spot.die}", label, face, 1, 6)
    for purse in state.purses:
        name = name_of(state.players, purse.seat)
        yield Correctable(f"tokens {purse.seat}", f"{name}'s Story Tokens", purse.tokens, 0, 99)
        for rank in sorted({0, *purse.inspirations}):
            label = f"{name}'s Inspiration of {rank}" if rank else f"A new Inspiration for {name}"
            yield Correctable(f"inspiration {purse.seat} {rank}", label, rank, 0, 6)
    for number, character in state.cast.items():
        for pile in character.piles():
            label = f"{character.name}'s {pile.drive + ' ' if pile.drive else ''}Debt"
            yield Correctable(f"debt {number} {pile.drive or 'pile'}", label, pile.debt, 0, 99)


def effect(correction: Corrected) -> e.Event:
    """The ordinary event that makes the same change."""
    kind, first, *rest = correction.key.split()
    number, change = int(first), correction.now - correction.was
    if kind == "die":
        return e.DieSet(Spot(number, cast(Colour, rest[0]), int(rest[1])), correction.now)
    if kind == "inspiration":
        return e.InspirationMoved(number, correction.was, correction.now)
    if kind == "tokens":
        return e.TokensMoved(number, change, "returned")
    return e.DebtMoved(
        number, None if rest[0] == "pile" else cast(DriveName, rest[0]), change, "returned"
    )


def breaches(state: State) -> Iterator[str]:
    for purse in state.purses:
        if purse.tokens < 0 or not all(1 <= rank <= 6 for rank in purse.inspirations):
            yield f"Seat {purse.seat} has impossible tokens or Inspirations."
    for character in state.cast.values():
        if any(pile.debt < 0 for pile in character.piles()):
            yield f"{character.name} has less than no Debt."
    if not (scene := state.scene):
        return
    playing = [role.character for role in scene.roles]
    if len(set(playing)) != len(playing) or not set(playing) <= set(state.cast):
        yield "A character is in the scene twice, or is not in the cast."
        return
    for conflict in scene.conflicts:
        claimants = [side.claimant for side in conflict.sides if side.claimant]
        if len(claimants) != len(set(claimants)) or len(conflict.sides) > len(COLOURS):
            yield f"Conflict {conflict.id} has impossible sides or claims."
        for side in conflict.sides:
            if not side.dice or not all(1 <= face <= 6 for face in side.dice):
                yield f"Conflict {conflict.id} has an impossible die."
            for stake in side.stakes:
                piles = state.cast[stake.character].piles() if stake.character in playing else ()
                if not any(
                    p.drive == stake.drive and 0 < stake.debt <= p.most_staked for p in piles
                ):
                    yield f"Conflict {conflict.id} has an impossible stake."
