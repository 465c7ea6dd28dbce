"""How each event changes the scene and its index cards."""

from typing import Any

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes.conflicts import COLOURS, Conflict, Side, Stake
from tableside.games.capes.state import Reactions, Scene
from tableside.kit.records import put, without


def evolve_scene(scene: Scene, event: e.SceneEvent) -> Scene:
    window = scene.reactions
    match event:
        case e.TurnSet(turn):
            return replace(scene, turn=turn)
        case e.TurnEnded(character, passed):
            return _end_turn(scene, character, passed)
        case e.PhaseBegan(phase, overdrawn):
            return replace(scene, phase=phase, overdrawn=overdrawn, last_turn=None, passed=())
        case e.PageTurned(starter):
            return _turn_page(scene, starter)
        case e.OverdrawnMet():
            return replace(scene, overdrawn=scene.overdrawn[1:])
        case e.TraitUsed(character, trait):
            return _with_role(
                scene, character, used=(*without(scene.role(character).used, trait), trait)
            )
        case e.Rolled(throw):
            window = window and replace(window, spent=(*window.spent, throw.seat))
            return replace(scene, throw=throw, reactions=window)
        case e.ThrowSettled():
            return replace(scene, throw=None)
        case e.ReactionsOpened(spot, barred):
            return replace(scene, reactions=Reactions(spot, barred))
        case e.Declined(seat):
            return replace(
                scene, reactions=window and replace(window, passed=(*window.passed, seat))
            )
        case e.ReactionsClosed():
            return replace(scene, reactions=None)
        case e.VetoSet(veto):
            return replace(scene, veto=veto)
        case e.ConflictEnded(number):
            return _clear(scene, number)
        case e.PayoutsSet(payouts):
            return replace(scene, payouts=payouts)
        case e.Voted(ballot, seat):
            return replace(scene, votes=(*scene.votes, (ballot, seat)))
        case e.Carried(ballot):
            return replace(scene, votes=tuple(vote for vote in scene.votes if vote[0] != ballot))
        case e.Claimed(seat=seat):
            scene = replace(scene, claimed=(*scene.claimed, seat))
        case e.Gloated(number):
            scene = replace(scene, gloated=(*scene.gloated, number), dice_moved=True)
        case e.DieSet(spot) | e.DieSplit(spot) | e.BrokeAway(spot):
            # Whoever passed is asked again when the face changes.
            window = replace(window, passed=()) if window and window.spot == spot else window
            scene = replace(scene, dice_moved=True, reactions=window)
    number = (
        event.spot.conflict
        if isinstance(event, e.DieSet | e.DieSplit | e.BrokeAway)
        else event.conflict
    )
    cards = (_evolve_card(card, event) if card.id == number else card for card in scene.conflicts)
    return replace(scene, conflicts=tuple(cards))


def _evolve_card(card: Conflict, event: e.CardEvent) -> Conflict:
    match event:
        case e.Allied(_, colour, character):
            others = (pair for pair in card.allies if pair[0] != character)
            return replace(card, allies=(*others, (character, colour)))
        case e.Muted(_, seat, muted):
            return replace(card, muted=without(card.muted, seat) + (seat,) * muted)
        case e.Claimed(_, colour, seat):
            side = replace(card.side(colour), claimant=seat)
        case e.CodeMarked(_, colour, under_code):
            side = replace(card.side(colour), under_code=under_code)
        case e.Gloated(_, colour, dice):
            side = replace(card.side(colour), dice=dice)
        case e.Staked(_, colour, stake):
            side = _staked(card.side(colour), stake, stake.debt)
        case e.DieSet(spot, face):
            side = card.side(spot.side)
            side = replace(side, dice=put(side.dice, spot.die, face))
        case e.DieSplit(spot, faces):
            side = card.side(spot.side)
            side = replace(side, dice=side.dice[: spot.die] + faces + side.dice[spot.die + 1 :])
        case e.BrokeAway(spot, stays, faces, stake):
            side = _staked(card.side(spot.side), stake, -stake.debt)
            side = replace(side, dice=put(side.dice, spot.die, stays))
            new = Side(COLOURS[len(card.sides)], faces, (stake,))
            card = replace(
                card, sides=(*card.sides, new), broke_away=(*card.broke_away, stake.character)
            )
    return card.with_side(side)


def _staked(side: Side, stake: Stake, more: int) -> Side:
    old = side.stake_of(stake.character)
    new = replace(stake, debt=more + (old.debt if old else 0))
    stakes = [new if each is old else each for each in side.stakes] + ([] if old else [new])
    return replace(side, stakes=tuple(each for each in stakes if each.debt))


def _with_role(scene: Scene, character: int, **changes: Any) -> Scene:
    roles = (replace(r, **changes) if r.character == character else r for r in scene.roles)
    return replace(scene, roles=tuple(roles))


def _end_turn(scene: Scene, character: int | None, passed: bool) -> Scene:
    assert scene.turn
    seat = scene.turn.seat
    # The round of buying starts from the Starter, so the free actions before it leave no mark.
    in_round = scene.phase == "claims" or scene.turn.bought or scene.turn.offer
    if character is not None:
        scene = _with_role(scene, character, has_acted=True)
    return replace(
        scene,
        turn=None,
        last_turn=seat if in_round else scene.last_turn,
        passed=(*scene.passed, seat) if passed else (),
    )


def _turn_page(scene: Scene, starter: int) -> Scene:
    roles = tuple(
        replace(
            role,
            has_acted=False,
            used=tuple(t.name for t in role.traits if t.name in role.used and not t.super),
        )
        for role in scene.roles
    )
    conflicts = tuple(
        replace(card, sides=tuple(replace(side, claimant=None) for side in card.sides))
        for card in scene.conflicts
    )
    return Scene(
        scene.setting, starter, scene.page + 1, roles=roles, conflicts=conflicts,
        exemplars_used=scene.exemplars_used, stalled=not scene.dice_moved,
    )  # fmt: skip


def _clear(scene: Scene, number: int) -> Scene:
    """Take a card off the table, with whatever was waiting on it."""
    throw, window, veto = scene.throw, scene.reactions, scene.veto
    return replace(
        scene,
        conflicts=tuple(card for card in scene.conflicts if card.id != number),
        votes=tuple(vote for vote in scene.votes if vote[0].conflict != number),
        throw=None if throw and throw.spot.conflict == number else throw,
        reactions=None if window and window.spot.conflict == number else window,
        veto=None if veto and veto.conflict == number else veto,
    )
