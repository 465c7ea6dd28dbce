"""House rules, the numbers that the table may correct, and the invariants that always hold."""

from collections.abc import Iterator
from typing import cast

from msgspec import convert
from msgspec.structs import replace

from tableside.games.capes.characters.character import DriveName
from tableside.games.capes.conflicts import COLOURS, Colour, Spot
from tableside.games.capes.events import DebtMoved, DieSet, InspirationMoved, TokensMoved
from tableside.games.capes.options import Options
from tableside.games.capes.rules.actions import tokens_moved
from tableside.games.capes.rules.inspirations import inspiration_moved
from tableside.games.capes.rules.rolling import die_set
from tableside.games.capes.rules.traits import debt_moved
from tableside.games.capes.state import State, View
from tableside.kit import Correctable, Corrected, OptionsSet, applies, name_of, require


def check_options(state: State, options: Options) -> None:
    scene = state.scene
    between = not scene or (scene.page == 1 and scene.phase == "casting")
    require(between, "House rules change between scenes, or while characters are picked.")
    if options.drives != state.options.drives:
        require(not state.scenes, "How Drives are ranked is fixed once the first scene starts.")
        for character in state.cast.values():
            require(not character.drives, f"{character.name} has Drives. Retire them first.")


@applies(OptionsSet)
def _options_set(state: State, event: OptionsSet) -> State:
    return replace(state, options=convert(event.options, Options))


def correctable(view: View) -> Iterator[Correctable]:
    state, scene = view.board, view.board.scene
    for spot, face in scene.dice() if scene else ():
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


@applies(Corrected)
def _corrected(state: State, event: Corrected) -> State:
    """A correction does what the ordinary event would."""
    kind, first, *rest = event.key.split()
    number, change = int(first), event.now - event.was
    if kind == "die":
        return die_set(state, DieSet(Spot(number, cast(Colour, rest[0]), int(rest[1])), event.now))
    if kind == "inspiration":
        return inspiration_moved(state, InspirationMoved(number, event.was, event.now))
    if kind == "tokens":
        return tokens_moved(state, TokensMoved(number, change, "returned"))
    drive = None if rest[0] == "pile" else cast(DriveName, rest[0])
    return debt_moved(state, DebtMoved(number, drive, change, "returned"))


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
