"""Each player has one grinder, and changes it between sessions, or when it dies."""

from msgspec.structs import asdict, replace

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.breeds import BreedName, Dice
from tableside.games.bastard.characters.dodges import Dodge
from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.characters.making import (
    Higher,
    PickedSaves,
    Picks,
    completed,
    make,
    picked_breed,
)
from tableside.games.bastard.characters.traits import Trait
from tableside.games.bastard.members import Member
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.deaths import succession
from tableside.kit import GM, Chance, Event, Move, Seated, applies, require
from tableside.kit.files import sound
from tableside.kit.story import Ties
from tableside.kit.text import Name


class Joining(Move):
    lasting = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.seat != GM, "The Skipper has no grinder.")
        board, old = view.board, view.board.member(view.seat)
        busy = old and old.condition != "dead" and (old.rolled_in or board.roll or board.fight)
        require(not busy, "Your grinder is in this session. Change grinders when it has closed.")


class MakeGrinder(Joining, tag="make_grinder"):
    """`free_brawn` is how many free dice go to Brawn. `higher` is where the better vitals die goes."""

    name: Name = ""
    breed: BreedName | None = None
    dodge: Dodge | None = None
    trait: Trait | None = None
    free_brawn: Dice | None = None
    higher: Higher = None
    saves: PickedSaves = PickedSaves()
    ties: Ties | None = None

    def check(self, view: View) -> None:
        picked_breed(self.breed, Pack.combined(view.packs).breeds)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        taken = {word for member in state.board.members for word in member.name.split()}
        vitals_die = state.board.options.vitals_die
        grinder = make(Picks(**asdict(self)), chance, vitals_die, taken, state.packs)
        return [e.GrinderArrived(seat, grinder), *succession(state, seat, grinder)]


class BringGrinder(Joining, tag="bring_grinder"):
    grinder: Grinder

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        grinder = sound(completed(self.grinder, state.packs))
        return [e.GrinderArrived(seat, grinder), *succession(state, seat, grinder)]


def replacing_question(view: View) -> str:
    old = view.board.member(view.seat)
    if not old or old.condition == "dead":
        return ""
    level = f", who is level {old.grinder.level}" if old.grinder.level else ""
    return f"This discards {old.name}{level}. To keep them, save their file first. Go on?"


@applies(e.GrinderArrived)
def _grinder_arrived(state: State, event: e.GrinderArrived) -> State:
    grinder, state = event.grinder, _without(state, {event.seat})
    new = Member(
        event.seat, grinder, grinder.brawn, grinder.brain, grinder.health, grinder.affinity
    )
    members = sorted([*state.board.members, new], key=lambda member: member.seat)
    return state.with_board(members=tuple(members))


@applies(Seated)
def _seated(state: State, event: Seated) -> State:
    cleared = {m.seat for m in state.board.members} - {player.seat for player in event.players}
    return _without(state, cleared).with_board(players=event.players)


def _without(state: State, seats: set[int]) -> State:
    board, setback = state.board, state.board.setback
    if setback:
        setback = replace(setback, seats=tuple(s for s in setback.seats if s not in seats))
    return state.with_board(
        members=tuple(member for member in board.members if member.seat not in seats),
        bygones=board.bygones + sum(m.luck - m.owed for m in board.members if m.seat in seats),
        requests=tuple(pair for pair in board.requests if pair[0] not in seats),
        setback=setback,
    )
