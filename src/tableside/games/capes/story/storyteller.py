"""The fiction that goes with each move, and the rules that an adventure teaches on the way."""

from collections.abc import Iterable, Iterator

from tableside.games.capes import events as e
from tableside.games.capes.conflicts import Colour, Conflict
from tableside.games.capes.rules.checks import actor, own_role
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.resolving import Resolve, winning
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.staking import Staking
from tableside.games.capes.state import Role, State, View
from tableside.games.capes.story import wording
from tableside.games.capes.story.adventure import Adventure
from tableside.games.capes.story.in_character import may_speak
from tableside.games.capes.story.names import recast
from tableside.games.capes.story.scene_problems import SceneProblems
from tableside.kit import Event, Line, Move, replace, story
from tableside.kit.story import Voice
from tableside.kit.text import series


class Storyteller(story.Storyteller):
    """Deeds, and an adventure's outcomes, are told by the rules. These are the words around them."""

    adventure_type = Adventure
    scene_problems = SceneProblems()

    def narrate(self, view: View, move: Move, voice: Voice) -> str:
        state, scene = view.board, view.board.scene
        match move:
            case Roll(spot, trait, character, deed=None):
                return _aside(state, actor(state, character), spot.conflict, trait, "roll", voice)
            case React(trait, character, deed=None) if scene and scene.reactions:
                role, number = own_role(state, view.seat, character), scene.reactions.spot.conflict
                return _aside(state, role, number, trait, "reaction", voice)
            case Resolve() | Gloat() if not winning(state)[0].script:
                card, side = winning(state)
                tell = _gloat if isinstance(move, Gloat) else _outcome
                return tell(state, card, side.colour, voice)
        return ""

    def turns(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        lines = _recast(after, super().turns(before, after, event, voice))
        yield from lines
        if after.plot.ending and not before.plot.ending:
            said = " ".join(line.text for line in lines).replace("The ", "the ")
            own = map(story.mid_sentence, _own_characters(after))
            if unsung := [name for name in own if name not in said]:
                yield Line(
                    f"Those who were there remember the part that {series(unsung)} played.", "story"
                )

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> list[Line]:
        lines = list(_recount(before, after, event, voice))
        if voice.lessons and (moments := list(_moments(after, event))):
            lines.append(voice.teach(*moments))
        return _recast(after, lines) if after.plot.scene is not None else lines


def _recast(state: State, lines: Iterable[Line]) -> list[Line]:
    return [replace(line, text=recast(state, line.text)) for line in lines]


def _recount(before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
    match event:
        case e.Introduced(_, kind, text, _, exemplar, script) if exemplar or not script:
            if not voice.narrated:
                how = "Now it comes to this" if kind == "goal" else "Something is coming"
                yield Line(f"{how}: {text}{'' if text[-1] in '.!?' else '.'}", "story")
        case e.ConflictEnded(number, how, _, side) if how in ("won", "deadlock"):
            card = before.this_scene.card(number)
            if not (wording.written(before, card) or (side and voice.narrated)):
                yield Line(_outcome(before, card, side, voice), "story")
        case e.ConflictEnded(number, "dropped") if not voice.narrated:
            if not (card := before.this_scene.card(number)).script:
                yield Line(f"“{card.text}”: it is left unsettled.", "story")
        case e.Gloated(number, side) if not voice.narrated:
            yield Line(_gloat(before, before.this_scene.card(number), side, voice), "story")
        case e.Staked(number, _, stake) if not voice.narrated:
            scene = before.this_scene
            if not scene.parts or scene.role(stake.character).seat in before.people():
                slots = wording.slots(before, scene.card(number), stake.character)
                facts = ["stake", f"drive:{stake.drive}", *_team(before, stake.character)]
                yield Line(voice.say((), facts, **slots), "story")


def _aside(state: State, role: Role, number: int, trait: str, moment: str, voice: Voice) -> str:
    """An adventure's or a pack's line, for a roll that is no written deed."""
    if not may_speak(state, role.seat, is_reaction=moment == "reaction"):
        return ""
    card = state.this_scene.card(number)
    side = card.side_of(role.character)
    facts = [moment, card.kind, *([card.root(side)] if side else []), *_team(state, role.character)]
    return voice.say((), facts, trait=trait, **wording.slots(state, card, role.character))


def _outcome(state: State, card: Conflict, winner: Colour | None, voice: Voice) -> str:
    """Of a card that no adventure wrote."""
    colour = card.told_as(winner)
    slots = wording.slots(state, card, wording.champion(state, card, winner) if winner else None)
    written = voice.fill(card.script.cause(colour).text, **slots) if card.script else ""
    return written or wording.plainly(card, winner)


def _gloat(state: State, card: Conflict, colour: Colour, voice: Voice) -> str:
    slots = wording.slots(state, card, wording.champion(state, card, colour))
    goal = wording.written(state, card)
    way = goal.way(card.root(colour)) if goal else None
    written = voice.once(way.text, **slots) if way and way.forbidden else ""
    plain = "" if card.script else f"“{card.text}”: a win is in reach, but the Code forbids it."
    return written or voice.say((), ["gloat"], **slots) or plain


def _own_characters(state: State) -> list[str]:
    """Those that people brought to the adventure themselves."""
    written = {role.name for role in state.plot.adventure.cast} if state.plot.adventure else ()
    played = (n for n, seat in state.played_by.items() if seat in state.people())
    return [name for n in played if n in state.cast and (name := state.cast[n].name) not in written]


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
        case e.PhaseBegan("resolution") if any(
            card.control and card.control.claimant in people for card in state.this_scene.conflicts
        ):
            yield "prize"
        case e.CodeMarked():
            yield "code"
        case e.Staked():
            yield "stake"
        case e.DieSplit():
            yield "split"
        case e.Gloated():
            yield "gloat"
