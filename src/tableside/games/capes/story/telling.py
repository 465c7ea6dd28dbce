"""The log's sentence for each event."""

from collections.abc import Iterator

from msgspec.structs import replace

from tableside.games.capes.characters.character import Character
from tableside.games.capes.conflicts import Colour, Spot
from tableside.games.capes.events import (
    BrokeAway,
    BroughtIn,
    Carried,
    CastSet,
    Claimed,
    CodeSet,
    ConflictEnded,
    DebtMoved,
    Defeated,
    DieSet,
    DieSplit,
    Gloated,
    InspirationMoved,
    Introduced,
    Opposed,
    OverdrawnMet,
    PageTurned,
    Rolled,
    SceneEnded,
    SceneFramed,
    Staked,
    StarterDrawn,
    ThrowSettled,
    TokensMoved,
    TurnEnded,
    Voted,
)
from tableside.games.capes.state import Ballot, Scene, State
from tableside.kit import Event, Face, Line, name_of
from tableside.kit.text import count, series


def tell(state: State, event: Event) -> Iterator[Line]:
    match event:
        case StarterDrawn(seat):
            yield Line(f"{name_of(state.players, seat)} is drawn as the first Starter.")
        case SceneFramed(_, setting, parts) if not parts:
            yield Line(f"Scene {state.scenes + 1}: {setting}", "scene")
        case SceneEnded():
            yield Line(f"Scene {state.scenes} ends.")
        case CastSet(number, character):
            old = state.cast.get(number)
            if old and character:
                yield from _changes(old, character)
            elif either := character or old:
                yield Line(f"{either.name} {'joins' if character else 'leaves'} the cast.")
        case CodeSet(code):
            yield from (
                Line(f"The Comics Code now forbids: {x}") for x in code if x not in state.code
            )
            yield from (
                Line(f"The Comics Code now allows: {x}") for x in state.code if x not in code
            )
        case BroughtIn(seat, number):
            yield Line(f"{name_of(state.players, seat)} plays {state.cast[number].name}.")
        case TokensMoved(seat, tokens, why):
            verb = {
                "spent": "spends",
                "returned": "gets back",
                "given": "is handed",
                "gloat": "earns",
            }[why]
            yield Line(
                f"{name_of(state.players, seat)} {verb} {count(abs(tokens), 'Story Token')}."
            )
        case DebtMoved(number, drive, debt, why) if why != "staked":
            how = {"power": "", "returned": " back", "doubled": ": the stake, doubled"}[why]
            yield Line(
                f"{state.cast[number].name} takes {debt} {drive + ' ' if drive else ''}Debt{how}."
            )
        case InspirationMoved(seat, was, now):
            what = (
                f"raises an Inspiration to {now}"
                if was and now
                else f"{'gains' if now else 'spends'} an Inspiration of {now or was}"
            )
            yield Line(f"{name_of(state.players, seat)} {what}.")
        case _ if state.scene:
            if line := _in_scene(state, state.scene, event):
                yield line


def _changes(old: Character, new: Character) -> Iterator[Line]:
    if new.name != old.name:
        yield Line(f"{old.name} is now called {new.name}.")
    known = {(drive.name, drive.exemplar, drive.conflict) for drive in old.drives}
    named = [d for d in new.drives if d.exemplar and (d.name, d.exemplar, d.conflict) not in known]
    for drive in named:
        yield Line(f"{drive.exemplar} is {new.name}'s Exemplar of {drive.name}.")
    if not named and replace(new, name=old.name) != old:
        yield Line(f"{new.name}'s sheet is changed.")


def _in_scene(state: State, scene: Scene, event: Event) -> Line | None:
    def player(seat: int | None) -> str:
        return name_of(state.players, seat or 0)

    def title(number: int) -> str:
        return f"“{scene.card(number).text}”"

    def die(spot: Spot) -> str:
        return f"{spot.side.title()}'s {scene.face(spot)} on {title(spot.conflict)}"

    match event:
        case PageTurned():
            return Line(f"Page {scene.page + 1}.")
        case Introduced(_, _, text, _, None, script) if script:
            return Line(f"A Goal is on the table: {text}")
        case Introduced(_, kind, text, seat, exemplar):
            how = "calls on an Exemplar, for" if exemplar else "introduces"
            return Line(
                f"{player(seat)} {how} {'a Goal' if kind == 'goal' else 'an Event'}: {text}"
            )
        case Claimed(number, colour, seat):
            return Line(f"{player(seat)} claims {colour.title()} on {title(number)}.")
        case Rolled(throw, trait):
            verb = "reacts with" if scene.reactions else "uses"
            text = f"{state.cast[throw.character].name} {verb} “{trait}” to roll {die(throw.spot)}: {throw.face}."
            return Line(text, dice=_dice(throw.spot.side, throw.face))
        case ThrowSettled(accepted) if held := scene.throw:
            if accepted and held.face != scene.face(held.spot):
                return None
            return Line(f"{player(held.seat)} {'accepts it' if accepted else 'puts the die back'}.")
        case DieSet(spot, face, totals, control):
            score = "–".join(map(str, sorted(totals, reverse=True)))
            standing = f" {(control or 'nobody').title()} has control, {score}." if totals else ""
            return Line(f"{spot.side.title()}'s {scene.face(spot)} becomes {face}.{standing}")
        case OverdrawnMet(spot, face, is_unchanged) if spot:
            name = state.cast[scene.overdrawn[0][0]].name
            kept = " It is no lower, so nothing changes." if is_unchanged else ""
            return Line(
                f"{name} is overdrawn, and rolls {die(spot)}: {face}.{kept}",
                "bad",
                _dice(spot.side, face),
            )
        case Staked(number, colour, stake):
            debt = f"{stake.debt} {stake.drive + ' ' if stake.drive else ''}Debt"
            return Line(
                f"{state.cast[stake.character].name} stakes {debt} on {colour.title()}, on {title(number)}."
            )
        case DieSplit(spot, faces, character):
            text = (
                f"{state.cast[character].name} splits {die(spot)} into {series(map(str, faces))}."
            )
            return Line(text, dice=_dice(spot.side, *faces))
        case BrokeAway(spot, stays, faces, stake):
            name, taken = state.cast[stake.character].name, series(map(str, faces))
            return Line(
                f"{name} breaks away from {die(spot)}: {stays} stays, and a new side starts with {taken}."
            )
        case TurnEnded(character) if character and scene.turn and not scene.turn.acted:
            return Line(f"{state.cast[character].name} passes.")
        case Gloated(number, colour):
            name = player(scene.card(number).side(colour).claimant)
            return Line(f"The Comics Code holds, so {name} gloats over {title(number)}.")
        case ConflictEnded(number, "won", seat, side):
            winner = f" for {side.title()}" if side else ""
            return Line(f"{player(seat)} wins {title(number)}{winner}.", "good")
        case ConflictEnded(number, how, seat):
            ending = {"deadlock": "ends in deadlock", "dropped": "is dropped"}.get(how)
            return Line(f"{title(number)} {ending or 'is vetoed by ' + player(seat)}.")
        case Voted(ballot, seat):
            return Line(f"{player(seat)} votes to {motion(scene, ballot)}.")
        case Opposed(ballot, seat):
            return Line(f"{player(seat)} votes not to {motion(scene, ballot)}.")
        case Defeated(ballot):
            return Line(f"The vote to {motion(scene, ballot)} fails.")
        case Carried(ballot):
            return Line(f"The table agrees to {motion(scene, ballot)}.")
    return None


def motion(scene: Scene, ballot: Ballot) -> str:
    if ballot.conflict is None:
        return "end the scene"
    card = scene.card(ballot.conflict)
    if ballot.motion == "drop":
        return f"drop “{card.text}”"
    marked = all(side.under_code for side in card.sides if ballot.side in (None, side.colour))
    who = ballot.side.title() if ballot.side else "anyone"
    return f"{'lift the Comics Code from' if marked else 'let the Comics Code stop'} {who} winning “{card.text}”"


def _dice(colour: Colour, *faces: int) -> tuple[Face, ...]:
    return tuple(Face(face, 6, (colour,)) for face in faces)
