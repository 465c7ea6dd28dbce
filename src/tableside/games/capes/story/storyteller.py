"""The fiction that goes with each move, and the rules that an adventure teaches on the way."""

from collections.abc import Iterator
from pathlib import Path

from tableside.games.capes import events as e
from tableside.games.capes.conflicts import Colour, Conflict, Spot
from tableside.games.capes.rules.checks import actor, own_role
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.resolving import Resolve, winning
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.staking import Staking
from tableside.games.capes.rules.traits import trait_named
from tableside.games.capes.state import Role, State, View
from tableside.games.capes.story import prompts
from tableside.games.capes.story.adventure import Adventure
from tableside.games.capes.story.wording import with_trait
from tableside.kit import Event, Line, Move, story
from tableside.kit.story import Voice

LINES = story.read_lines(Path(__file__).with_name("lines.toml"))
KEPT_FOR_ACTIONS = 2
"""How many of a side's tries reactions leave alone. There are too many reactions to tell."""


class Storyteller(story.Storyteller):
    adventure_type = Adventure

    def narrate(self, view: View, move: Move, voice: Voice) -> str:
        state, scene = view.board, view.board.scene
        match move:
            case Roll(spot, trait, character):
                return _attempt(state, actor(state, character), spot, trait, "roll", voice)
            case React(trait, character) if scene and scene.reactions:
                role = own_role(state, view.seat, character)
                return _attempt(state, role, scene.reactions.spot, trait, "reaction", voice)
            case Resolve():
                card, side = winning(state)
                return _outcome(state, card, side.colour, voice)
            case Gloat():
                card, side = winning(state)
                return _gloat(state, card, side.colour, voice)
        return ""

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        match event:
            case e.SceneFramed(_, setting, ()):
                yield Line(_recall(before, voice), "story")
                yield Line(voice.once(prompts.opening_of(setting)), "story")
            case e.Introduced(script=script):
                adventure, at = after.plot.adventure, after.plot.scene
                if adventure and at is not None and script and script.at is not None:
                    yield Line(
                        voice.fill(adventure.scenes[at].conflicts[script.at].opening), "story"
                    )
            case e.ConflictEnded(number, how, _, side) if how != "vetoed":
                card = before.this_scene.card(number)
                yield Line(_result(before, card, side, how == "dropped", voice), "story")
            case e.Gloated(number, side) if not voice.narrated:
                yield Line(_gloat(before, before.this_scene.card(number), side, voice), "story")
            case e.Staked(number, _, stake) if not voice.narrated:
                slots = _slots(before, before.this_scene.card(number), stake.character)
                facts = ["stake", f"drive:{stake.drive}", *_team(before, stake.character)]
                # The game's own lines would be out of character for an adventure's cast.
                stock = () if before.this_scene.parts else LINES
                yield Line(voice.say(stock, facts, **slots), "story")
        if voice.lessons and (moments := list(_moments(after, event))):
            yield voice.teach(*moments)


def _attempt(state: State, role: Role, spot: Spot, name: str, moment: str, voice: Voice) -> str:
    """What a character does about this conflict, and with which trait."""
    card, trait = state.this_scene.card(spot.conflict), trait_named(state, role, name)
    slots = _slots(state, card, role.character) | {"trait": trait.name}
    colour = card.root(_fighting_for(state, role, card, spot))
    if not (script := prompts.script_of(card)):
        facts = [moment, colour, card.kind, *_team(state, role.character)]
        return voice.say(LINES, facts, **slots)
    deeds = script.cause(colour).open_to(slots["actor"])
    unheard = [each for each in deeds if not voice.has_heard(each)]
    # In the order written, so that one can follow from another.
    if len(unheard) > (KEPT_FOR_ACTIONS if moment == "reaction" else 0):
        return with_trait(slots["actor"], trait, voice.once(unheard[0], **slots))
    return voice.say((), [moment, *_team(state, role.character)], **slots)


def _fighting_for(state: State, role: Role, card: Conflict, spot: Spot) -> Colour:
    claimed = (side.colour for side in card.sides if side.claimant == role.seat)
    if colour := next(claimed, card.side_of(role.character)):
        return colour
    # People roll their own low dice up, and the other side's high dice down.
    is_for_blue = (card.root(spot.side) == "blue") == (state.this_scene.face(spot) <= 3)
    return "blue" if is_for_blue else "red"


def _outcome(state: State, card: Conflict, winner: Colour | None, voice: Voice) -> str:
    slots = _slots(state, card, _champion(state, card, winner))
    if script := prompts.script_of(card):
        text = script.cause(card.told_as(winner, script)).text
        return voice.fill(text, **slots) if card.script else voice.once(text, **slots)
    return voice.pick(
        LINES, [f"won:{card.root(winner)}" if winner else "deadlock", card.kind], **slots
    )


def _result(
    state: State, card: Conflict, winner: Colour | None, is_dropped: bool, voice: Voice
) -> str:
    """How a conflict came out, unless its winner has just said so."""
    if winner and voice.narrated:
        # Later scenes build on an adventure's outcome, so other words do not replace it.
        is_built_on = card.script and card.script.at is not None
        return voice.once(_outcome(state, card, winner, voice)) if is_built_on else ""
    if is_dropped and not card.script:
        return ""
    return _outcome(state, card, winner, voice) or _plainly(card, winner)


def _plainly(card: Conflict, winner: Colour | None) -> str:
    if card.kind == "event":
        return f"{card.text.rstrip('.')}."
    happens = winner and card.root(winner) == "blue"
    return f"“{card.text}”: it {'happens' if happens else 'does not happen'}."


def _gloat(state: State, card: Conflict, colour: Colour, voice: Voice) -> str:
    slots = _slots(state, card, _champion(state, card, colour))
    cause = card.script.cause(card.root(colour)) if card.script else None
    written = voice.once(cause.text, **slots) if cause and cause.forbidden else ""
    return written or voice.say(LINES, ["gloat"], **slots)


def _recall(state: State, voice: Voice) -> str:
    """A scene of free play looks back to the last conflict that anyone won."""
    if not (last := state.last_won):
        return ""
    if aftermath := prompts.aftermath_of(last.text, last.succeeded):
        return voice.once(aftermath)
    facts = ["recall", "blue" if last.succeeded else "red", last.kind]
    return voice.pick(LINES, facts, goal=last.text.rstrip("."))


def _champion(state: State, card: Conflict, colour: Colour | None) -> int | None:
    """The claimant's character on this side."""
    roles = state.this_scene.roles_of(card.side(colour).claimant) if colour else []
    allied = [role for role in roles if card.side_of(role.character) == colour]
    return next((role.character for role in allied + roles), None)


def _slots(state: State, card: Conflict, character: int | None) -> dict[str, str]:
    name = state.cast[character].name if character else "somebody"
    return {"actor": name, "goal": card.text.rstrip(".")}


def _team(state: State, character: int) -> list[str]:
    return ["rival" for p in state.this_scene.parts if p.rival and p.character == character]


def _moments(state: State, event: Event) -> Iterator[str]:
    """What a person is meeting, for an adventure's lessons."""
    people = state.people()
    match event:
        case e.SceneFramed():
            yield "picks"
        case e.TurnSet(turn) if turn.seat in people and not turn.offer:
            yield state.this_scene.phase
            if Staking.is_offered(View(turn.seat, state)):
                yield "can_stake"
        case e.Rolled(throw) if throw.seat in people:
            yield "roll"
        case e.ReactionsOpened(_, barred) if not set(barred) & set(people):
            yield "reaction"
        case e.DebtMoved(character, _, _, "power") if (
            state.this_scene.role(character).seat in people
        ):
            yield "debt"
        case e.InspirationMoved(seat, 0) if seat in people:
            yield "inspiration"
        case e.TokensMoved(seat, _, "given") if seat in people:
            yield "tokens"
        case e.OverdrawnMet(spot) if spot:
            yield "overdrawn"
        case e.ConflictEnded(_, "deadlock"):
            yield "deadlock"
        case e.CodeMarked():
            yield "code"
        case e.Staked():
            yield "stake"
        case e.DieSplit():
            yield "split"
        case e.Gloated():
            yield "gloat"
