"""The sheets about dice and conflicts."""

from tableside.games.capes.conflicts import Colour, Conflict, Side, Spot
from tableside.games.capes.rules.checks import actors, face_at, live, on_table
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.reacting import Mute, React
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.staking import (
    BreakAway,
    Split,
    StakeDebt,
    Staking,
    staking_choices,
)
from tableside.games.capes.rules.traits import fresh_traits
from tableside.games.capes.rules.voting import Vote
from tableside.games.capes.state import State, View
from tableside.games.capes.story.speaking import in_costume
from tableside.games.capes.ui.choosing import TraitChoice, roles_to_hand, trait_choices
from tableside.kit import Panel, Player, Record


class Roller(Record):
    choice: TraitChoice
    can_roll: bool
    inspires: list[Inspire]


class DieSheet(Panel):
    template = "sheets/die.html"

    card: Conflict
    spot: Spot
    face: int
    is_reaction: bool
    rollers: list[Roller]


def die(view: View, conflict: int, side: Colour, at: int) -> DieSheet:
    state, scene, spot = view.board, live(view.board), Spot(conflict, side, at)
    face = face_at(scene, spot, None)
    is_reaction = bool(scene.reactions and scene.reactions.spot == spot)
    rolls: list[Roll] | list[React] = React.offers(view) if is_reaction else Roll.offers(view)
    able = {move.character for move in rolls if move.spot == spot}
    inspires = [move for move in Inspire.offers(view) if move.spot == spot]
    rollers = [
        Roller(
            TraitChoice.of(state, role, fresh_traits(state, role, face)),
            role.character in able,
            [move for move in inspires if move.character == role.character],
        )
        for role in (scene.roles_of(view.seat) if is_reaction else roles_to_hand(view))
    ]
    return DieSheet(scene.card(conflict), spot, face, is_reaction, rollers)


class ConflictSheet(Panel):
    template = "sheets/conflict.html"

    card: Conflict
    players: tuple[Player, ...]
    names: dict[int, str]
    mute: Mute | None
    drop: Vote | None
    end: Vote | None
    codes: list[Vote]


def conflict(view: View, number: int) -> ConflictSheet:
    state, card = view.board, on_table(live(view.board), number)
    codes = (Vote("code", number, side.colour).if_legal(view) for side in card.sides)
    return ConflictSheet(
        card,
        in_costume(state),
        {number: character.name for number, character in state.cast.items()},
        Mute(number, view.seat not in card.muted).if_legal(view),
        Vote("drop", number).if_legal(view),
        Vote("end").if_legal(view),
        [vote for vote in codes if vote],
    )


class Wager(Record):
    card: Conflict
    own: Colour | None
    sides: list[Colour]
    """Those that can be claimed."""


class ClaimSheet(Panel):
    template = "sheets/claim.html"

    is_free: bool
    players: tuple[Player, ...]
    wagers: list[Wager]


def claim(view: View) -> ClaimSheet | None:
    Claim.check_moment(view)
    scene, claims = view.board.this_scene, Claim.offers(view)
    wagers = [
        Wager(card, min(scene.sides_taken(view.seat, card), default=None), sides)
        for card in scene.conflicts
        if (sides := [move.side for move in claims if move.conflict == card.id])
    ]
    return (
        ClaimSheet(is_claim_free(scene, view.seat), in_costume(view.board), wagers)
        if wagers
        else None
    )


class IntroduceSheet(Panel):
    template = "sheets/introduce.html"

    idea: Introduce
    actors: list[tuple[int, str]]


def introduce(view: View) -> IntroduceSheet | None:
    Introduce.check_moment(view)
    ideas = Introduce.offers(view)
    names = [(who, view.board.cast[who].name) for idea in ideas if (who := idea.character)]
    return IntroduceSheet(ideas[0], names) if ideas else None


class StakeGroup(Record):
    """What one character can do on one side."""

    card: Conflict
    side: Side
    character: int
    name: str
    is_own: bool
    moves: list[tuple[Staking, str]]


class StakeSheet(Panel):
    template = "sheets/stake.html"

    groups: list[StakeGroup]


def stake(view: View) -> StakeSheet | None:
    Staking.check_moment(view)
    state, roles, groups = view.board, actors(view.board), []
    for card in state.this_scene.conflicts:
        for role in roles:
            by_side: dict[Colour, list[tuple[Staking, str]]] = {}
            for move in staking_choices(state, card, role.character):
                colour, label = _worded(state, move)
                by_side.setdefault(colour, []).append((move, label))
            name = state.cast[role.character].name if len(roles) > 1 else ""
            for colour, moves in by_side.items():
                is_own = colour in state.this_scene.sides_taken(view.seat, card)
                groups.append(
                    StakeGroup(card, card.side(colour), role.character, name, is_own, moves)
                )
    return StakeSheet(groups) if groups else None


def _worded(state: State, move: StakeDebt | Split | BreakAway) -> tuple[Colour, str]:
    if isinstance(move, StakeDebt):
        return move.side, f"Stake {move.debt} {f'{move.drive} ' if move.drive else ''}Debt"
    faces = [str(face) for face in move.faces(state)]
    if isinstance(move, Split):
        return move.spot.side, f"Split {move.face} into {' + '.join(faces)}"
    return move.spot.side, f"Break away from the {move.face} with {' + '.join(faces[1:])}"


class RaiseSheet(Panel):
    template = "sheets/raise.html"

    choices: list[tuple[int, TraitChoice]]


def raising(view: View) -> RaiseSheet | None:
    moves = RaiseInspiration.offers(view)
    choices = [
        (rank, choice)
        for rank in sorted({move.rank for move in moves})
        for choice in trait_choices(view.board, [move for move in moves if move.rank == rank])
    ]
    return RaiseSheet(choices) if choices else None
