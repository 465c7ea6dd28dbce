"""The log's sentence for each event, and the chip that stands for it on the page."""

from collections.abc import Iterator

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes.characters.character import Character
from tableside.games.capes.conflicts import Colour
from tableside.games.capes.state import Ballot, Scene, State
from tableside.games.capes.story import spoils
from tableside.games.capes.story.speaking import in_costume
from tableside.kit import Event, Face, Line, Player, name_of
from tableside.kit.text import series


def tell(state: State, event: Event) -> Iterator[Line]:
    match event:
        case e.StarterDrawn(seat):
            name = name_of(state.players, seat)
            yield Line(f"{name} is drawn as the first Starter.", chip=f"{name} starts")
        case e.SceneFramed(_, setting, parts) if not parts:
            yield Line(f"Scene {state.scenes + 1}: {setting}", "scene")
        case e.SceneEnded():
            yield Line("The scene ends.", chip="End of scene", result=True)
        case e.CastSet(number, character):
            old = state.cast.get(number)
            if old and character:
                yield from _changes(old, character)
            elif either := character or old:
                words = f"{either.name} {'joins' if character else 'leaves'}"
                yield Line(f"{words} the cast.", chip=words)
        case e.CodeSet(code):
            yield from (
                Line(f"Added to the Comics Code: {x}", chip=f"Code: {x}")
                for x in code
                if x not in state.code
            )
            yield from (
                Line(f"Struck from the Comics Code: {x}", chip="Code lifted")
                for x in state.code
                if x not in code
            )
        case e.BroughtIn(seat, number):
            words = f"{name_of(state.players, seat)} plays {state.cast[number].name}"
            yield Line(f"{words}.", chip=words)
        case e.DebtMoved(number, drive, debt, why) if why != "staked":
            name, what = state.cast[number].name, _debt(debt, drive)
            how = {"power": "", "returned": " back", "doubled": ": the stake, doubled"}[why]
            chip = {"power": f"+{debt} Debt", "returned": f"{name} +{debt} Debt"}.get(why, "")
            yield Line(f"{name} takes {what}{how}.", chip=chip)
        case e.TokensMoved():
            yield spoils.tokens(_players(state), event)
        case e.Unpaid():
            yield spoils.unpaid(_players(state), event)
        case e.DicePaired():
            yield spoils.paired(_players(state), event)
        case e.InspirationMoved(is_paired=False):
            yield spoils.inspiration(_players(state), event)
        case _ if state.scene:
            if line := _in_scene(state, state.scene, event):
                yield replace(
                    line, apart=isinstance(event, e.Introduced | e.Gloated | e.ConflictEnded)
                )


def _players(state: State) -> tuple[Player, ...]:
    return in_costume(state, everyone=bool(state.scene and state.scene.parts))


def _changes(old: Character, new: Character) -> Iterator[Line]:
    if new.name != old.name:
        yield Line(f"{old.name} is now called {new.name}.", chip=f"{old.name} → {new.name}")
    known = {(drive.name, drive.exemplar, drive.conflict) for drive in old.drives}
    named = [d for d in new.drives if d.exemplar and (d.name, d.exemplar, d.conflict) not in known]
    for drive in named:
        yield Line(
            f"{drive.exemplar} is {new.name}'s Exemplar of {drive.name}.",
            chip=f"Exemplar: {drive.exemplar}",
        )
    ranks = {drive.name: drive.rank for drive in old.drives}
    top = max(new.drives, key=lambda drive: drive.rank, default=None)
    if top and top.rank > ranks.get(top.name, top.rank):
        yield Line(f"{top.name} now matters most to {new.name}.", "good")
    elif not named and replace(new, name=old.name, drawn_as=old.drawn_as) != old:
        yield Line(f"{new.name}'s sheet is changed.", chip=f"{new.name} edited")


def _in_scene(state: State, scene: Scene, event: Event) -> Line | None:
    def player(seat: int | None) -> str:
        return name_of(_players(state), seat or 0)

    def title(number: int) -> str:
        return f"“{scene.card(number).text}”"

    match event:
        case e.PageTurned():
            return Line(f"Page {scene.page + 1}.")
        case e.Introduced(_, _, text, _, None, script) if script:
            return Line(f"A Goal is on the table: {text}", chip=f"Goal: {text}")
        case e.Introduced(_, kind, text, seat, exemplar):
            how = "calls on an Exemplar, for" if exemplar else "introduces"
            return Line(
                f"{player(seat)} {how} {'a Goal' if kind == 'goal' else 'an Event'}: {text}",
                chip=f"{kind.title()}: {text}",
                mark=f"event {event.conflict}" * (kind == "event"),
            )
        case e.Claimed(number, colour, seat):
            words = f"claims {colour.title()}"
            return Line(f"{player(seat)} {words} on {title(number)}.", chip=words)
        case e.Rolled(throw, trait):
            verb = "reacts with" if scene.reactions else "uses"
            spot, name = throw.spot, state.cast[throw.character].name
            die = f"{spot.side.title()}'s {scene.face(spot)}"
            where = f" on {title(spot.conflict)}" * (len(scene.conflicts) - len(scene.waiting) > 1)
            text = f"{name} {verb} “{trait}” to roll {die}{where}, and gets {throw.face}."
            return Line(text, dice=_dice(spot.side, throw.face), chip=trait)
        case e.ThrowSettled(accepted) if held := scene.throw:
            if accepted and held.face != scene.face(held.spot):
                return None
            how, chip = (
                ("accepts it", "no change") if accepted else ("puts the die back", "puts it back")
            )
            return Line(f"{player(held.seat)} {how}.", chip=chip)
        case e.DieSet(spot, face, totals, control):
            score = "–".join(map(str, sorted(totals, reverse=True)))
            standing = (
                f" That left {control.title() if control else 'nobody'} ahead, {score}."
                if totals
                else ""
            )
            lead = (
                f" · {control.title() + ' leads' if control else 'tied'} {score}" if totals else ""
            )
            text = f"{spot.side.title()}'s {scene.face(spot)} becomes {face}.{standing}"
            return Line(text, chip=f"{spot.side.title()} {scene.face(spot)} → {face}{lead}")
        case e.OverdrawnMet(spot, face, is_unchanged) if spot:
            name = state.cast[scene.overdrawn[0][0]].name
            kept = " It is no lower, so nothing changes." if is_unchanged else ""
            return Line(
                f"{name} is overdrawn, and rolls {scene.die_at(spot)}: {face}.{kept}",
                "bad",
                _dice(spot.side, face),
                chip=f"{name} overdrawn{': no change' if is_unchanged else ''}",
            )
        case e.Staked(number, colour, stake):
            name, debt = state.cast[stake.character].name, _debt(stake.debt, stake.drive)
            text = f"{name} stakes {debt} on {colour.title()}, on {title(number)}."
            return Line(text, chip=f"{name} stakes {stake.debt} Debt")
        case e.DieSplit(spot, faces, character):
            name, pieces = state.cast[character].name, series(map(str, faces))
            text = f"{name} splits {scene.die_at(spot)} into {pieces}."
            return Line(text, dice=_dice(spot.side, *faces), chip=f"{name} splits")
        case e.BrokeAway(spot, stays, faces, stake):
            words, taken = (
                f"{state.cast[stake.character].name} breaks away",
                series(map(str, faces)),
            )
            text = f"{words} from {scene.die_at(spot)}: {stays} stays, and a new side starts with {taken}."
            return Line(text, chip=words)
        case e.TurnEnded(character) if character and scene.turn and not scene.turn.acted:
            words = f"{state.cast[character].name} passes"
            return Line(f"{words}.", chip=words)
        case e.Gloated(number, colour):
            name = player(scene.card(number).side(colour).claimant)
            text = f"The Comics Code holds, so {name} gloats over {title(number)}."
            return Line(text, moment="Gloat!")
        case e.ConflictEnded(number, "won", seat, side):
            moment = f"{side.title() if side and not scene.parts else player(seat)} wins!"
            card = scene.card(number)
            is_stopped = side and card.kind == "goal" and card.root(side) == "red"
            how = f"{'stops' if is_stopped else 'wins'} {title(number)}"
            # In free play a bot may back a Goal against its own character.
            winner = player(seat) if scene.parts else name_of(state.players, seat or 0)
            backers = {seat, *(scene.role(who).seat for who, on in card.allies if on == side)}
            line = Line(f"{winner} {how}.", "good", moment=moment, result=True)
            return replace(line, tone="bad") if backers.isdisjoint(state.people()) else line
        case e.ConflictEnded(number, "deadlock"):
            return Line(f"{title(number)} ends in deadlock.", moment="Deadlock!", result=True)
        case e.ConflictEnded(number, "vetoed", seat):
            text = f"{title(number)} is vetoed by {player(seat)}."
            return Line(text, stays=True, strikes=(f"event {number}",))
        case e.ConflictEnded(number):
            words = f"{title(number)} is dropped"
            return Line(f"{words}.", chip=words, result=number in scene.written)
        case e.Voted(ballot, seat):
            return Line(
                f"{player(seat)} votes to {motion(scene, ballot)}.",
                chip="votes for",
            )
        case e.Opposed(ballot, seat):
            return Line(
                f"{player(seat)} votes not to {motion(scene, ballot)}.",
                chip="votes against",
            )
        case e.Defeated(ballot):
            return Line(f"The vote to {motion(scene, ballot)} fails.")
        case e.Carried(ballot):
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


def _debt(debt: int, drive: str | None) -> str:
    return f"{debt} {drive + ' ' if drive else ''}Debt"


def _dice(colour: Colour, *faces: int) -> tuple[Face, ...]:
    return tuple(Face(face, 6, (colour,)) for face in faces)
