"""Changing dice: rolls, reactions, Inspirations and being overdrawn."""

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes import moves as m
from tableside.games.capes.characters import Character, DriveName, Pile, Trait
from tableside.games.capes.checks import acting, face_at, live, one_of
from tableside.games.capes.conflicts import Spot
from tableside.games.capes.state import Reactions, Role, Scene, State, Throw
from tableside.kit.chance import Chance
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.seating import name_of
from tableside.kit.text import fold, quoted, suggestion

HIGHEST_INSPIRATION = 6


def decide(state: State, seat: int, move: m.DiceMove, chance: Chance) -> list[e.Event]:
    scene = live(state)
    match move:
        case m.Roll(spot):
            _, turn, role = acting(state, seat, move.character)
            require(not turn.acted, "You have had your action.")
            done = e.TurnSet(replace(turn, character=role.character, acted=True))
            return [*_roll(state, role, spot, move, chance), done]
        case m.React():
            window = _window(state, scene, seat)
            require(move.spot in (None, window.spot), "Reactions to that roll have closed.")
            role = one_of(state, scene.roles_of(seat), move.character, "is in this scene")
            return _roll(state, role, window.spot, move, chance)
        case m.Decline():
            window = present(scene.reactions, "There is nothing to react to.")
            require(seat not in window.spent + window.passed, "You have already answered.")
            face_at(scene, window.spot, move.face)
            return [e.Declined(seat)]
        case m.Accept() | m.Reject():
            throw = present(scene.throw, "There is no roll to accept or reject.")
            require(throw.seat == seat, f"That is {name_of(state.players, throw.seat)}'s roll.")
            if isinstance(move, m.Reject):
                return [e.ThrowSettled(False)]
            opened = [] if scene.reactions else [_open_reactions(state, seat, throw.spot)]
            return [
                e.ThrowSettled(True),
                *_set_die(scene, throw.character, throw.spot, throw.face),
                *opened,
            ]
        case m.Inspire():
            return _inspire(state, seat, move)
        case m.RaiseInspiration(rank):
            _, turn, role = acting(state, seat, move.character)
            require(not turn.acted, "You have had your action.")
            _require_inspiration(state, seat, rank)
            require(
                rank < HIGHEST_INSPIRATION,
                f"An Inspiration goes no higher than {HIGHEST_INSPIRATION}.",
            )
            _, used = _use(state, role, move.trait, move.drive, rank, "the Inspiration is")
            done = e.TurnSet(replace(turn, character=role.character, acted=True))
            return [*used, e.InspirationMoved(seat, rank, rank + 1), done]
        case m.RollOverdrawn():
            due = scene.overdrawn and scene.role(scene.overdrawn[0][0]).seat == seat
            require(due, "No overdrawn roll is due from you.")
            spot = present(overdrawn_die(scene), "There is no die to roll.")
            face = chance.die()
            return [
                e.OverdrawnMet(spot, face),
                *([e.DieSet(spot, face)] if face < scene.face(spot) else []),
            ]


def fresh(state: State, role: Role, at_least: int = 1) -> list[Trait]:
    """The traits that this character can use now."""
    repeatable = state.options.powers == "summary"
    return [
        trait
        for trait in role.traits
        if trait.rank >= at_least and (trait.name not in role.used or (trait.super and repeatable))
    ]


def reactors(state: State, scene: Scene) -> list[int]:
    """The seats that are being asked to react."""
    if not (window := scene.reactions):
        return []
    done = window.spent + window.passed + scene.card(window.spot.conflict).muted
    face = scene.face(window.spot)
    able = {role.seat for role in scene.roles if role.seat not in done and fresh(state, role, face)}
    return [seat for seat in state.clockwise(scene.starter) if seat in able]


def overdrawn_die(scene: Scene) -> Spot | None:
    """The highest die on the next overdrawn character's sides, oldest first. A 1 cannot fall."""
    spots = [
        Spot(conflict.id, colour, at)
        for conflict in scene.conflicts
        if (colour := conflict.side_of(scene.overdrawn[0][0]))
        for at, face in enumerate(conflict.side(colour).dice)
        if face > 1
    ]
    return max(spots, key=scene.face, default=None)


def roomiest(character: Character) -> Pile:
    """Where new Debt rests unless the player says otherwise."""
    return max(character.piles(), key=lambda pile: (pile.strength - pile.debt, pile.strength))


def _window(state: State, scene: Scene, seat: int) -> Reactions:
    window = present(scene.reactions, "There is nothing to react to.")
    require(
        seat not in window.spent,
        "You get one reaction, and not to your own roll."
        if state.options.roller_reacts == "summary"
        else "You get one reaction.",
    )
    if scene.throw:
        raise Refusal(f"{name_of(state.players, scene.throw.seat)} has just rolled that die.")
    return window


def _roll(
    state: State, role: Role, spot: Spot, move: m.Roll | m.React, chance: Chance
) -> list[e.Event]:
    face = face_at(live(state), spot, move.face)
    trait, used = _use(state, role, move.trait, move.drive, face, "the die shows")
    return [e.Rolled(Throw(role.seat, role.character, spot, chance.die()), trait.name), *used]


def _use(
    state: State, role: Role, name: str, drive: DriveName | None, needed: int, what: str
) -> tuple[Trait, list[e.Event]]:
    character = state.cast[role.character]
    trait = next((trait for trait in role.traits if fold(trait.name) == fold(name)), None)
    if not trait:
        hint = suggestion(name, (trait.name for trait in role.traits))
        raise Refusal(f"{character.name} has no trait {quoted(name)}; {hint}")
    require(
        trait in fresh(state, role),
        f"“{trait.name}” works once a {'page' if trait.super else 'scene'}.",
    )
    require(trait.rank >= needed, f"“{trait.name}” has rank {trait.rank}, and {what} {needed}.")
    events: list[e.Event] = [e.TraitUsed(role.character, trait.name)]
    if trait.super:
        drive = drive or roomiest(character).drive
        require(
            any(p.drive == drive for p in character.piles()),
            f"{character.name} has no {drive} Drive.",
        )
        events.append(e.DebtMoved(role.character, drive, 1, "power"))
    return trait, events


def _set_die(scene: Scene, character: int, spot: Spot, face: int) -> list[e.Event]:
    conflict, was = scene.card(spot.conflict), scene.face(spot)
    if face > was:
        return [e.DieSet(spot, face), e.Allied(conflict.id, spot.side, character)]
    if face < was and len(conflict.sides) == 2 and not conflict.side_of(character):
        other = next(side.colour for side in conflict.sides if side.colour != spot.side)
        return [e.DieSet(spot, face), e.Allied(conflict.id, other, character)]
    return [e.DieSet(spot, face)] if face != was else []


def _open_reactions(state: State, seat: int, spot: Spot) -> e.Event:
    return e.ReactionsOpened(spot, (seat,) if state.options.roller_reacts == "summary" else ())


def _require_inspiration(state: State, seat: int, rank: int) -> None:
    require(rank in state.purse(seat).inspirations, f"You have no Inspiration of rank {rank}.")


def _inspire(state: State, seat: int, move: m.Inspire) -> list[e.Event]:
    scene, turn, role = acting(state, seat, move.character)
    _require_inspiration(state, seat, move.rank)
    face = face_at(scene, move.spot, move.face)
    turn = replace(turn, character=role.character)
    events = [
        e.InspirationMoved(seat, move.rank, 0),
        *_set_die(scene, role.character, move.spot, move.rank),
    ]
    if state.options.inspiration == "published":
        require(not turn.inspired, "An action gets one Inspiration.")
        require(move.rank > face, f"An Inspiration only raises a die, and that one shows {face}.")
        return [*events, e.TurnSet(replace(turn, inspired=True))]
    require(not turn.acted, "You have had your action.")
    require(move.rank != face, f"That die already shows {face}.")
    return [*events, e.TurnSet(replace(turn, acted=True)), _open_reactions(state, seat, move.spot)]


def inspirations(state: State, scene: Scene, role: Role) -> list[m.Inspire]:
    """Every way for the acting character to spend an Inspiration now."""
    extra = state.options.inspiration == "published"
    if not scene.turn or (scene.turn.inspired if extra else scene.turn.acted):
        return []
    return [
        m.Inspire(spot, rank, role.character, face)
        for rank in sorted(set(state.purse(role.seat).inspirations))
        for spot, face in dice_on(scene)
        if (rank > face if extra else rank != face)
    ]


def dice_on(scene: Scene) -> list[tuple[Spot, int]]:
    return [
        (Spot(conflict.id, side.colour, at), face)
        for conflict in scene.conflicts
        for side in conflict.sides
        for at, face in enumerate(side.dice)
    ]
