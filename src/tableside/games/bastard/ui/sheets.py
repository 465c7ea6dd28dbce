"""The sheets that open over the page. Each is there only for a seat that can use it."""

from collections.abc import Callable
from zlib import crc32

from tableside.games.bastard.characters.breeds import Breed
from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import SAVES, Grinder
from tableside.games.bastard.characters.making import random_grinder
from tableside.games.bastard.characters.portraits import look_of
from tableside.games.bastard.characters.traits import FREE_TRAITS, TRAITS
from tableside.games.bastard.members import Member
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.gear import EditSheet, Fit
from tableside.games.bastard.rules.group_sheet import SetCrew
from tableside.games.bastard.rules.joining import MakeGrinder, replacing_question
from tableside.games.bastard.rules.specials import best_machine, spell_cost
from tableside.games.bastard.rules.statics import shifts_freely
from tableside.games.bastard.state import Board, Crew, View
from tableside.games.bastard.ui.skipper_sheets import calling, closing, running
from tableside.games.bastard.ui.time_off import brain, fence, haven
from tableside.games.bastard.ui.using import using
from tableside.kit import Chance, Move, Panel, name_of, require


class Builder(Panel):
    template = "builder.html"
    dodges, traits, free_traits, saves = DODGES, TRAITS, FREE_TRAITS, SAVES

    replacing: str
    breeds: tuple[Breed, ...]
    rolled: Grinder
    """What the form starts with. Its dice are rolled only when it is sent."""
    rolls: int

    def look(self, breed: Breed) -> str:
        return look_of(self.rolled.of_breed(breed))

    @property
    def picking_traits(self) -> str:
        return "|".join(breed.name for breed in self.breeds if breed.picks_trait)

    @property
    def spreading_dice(self) -> str:
        return "|".join(breed.name for breed in self.breeds if breed.free_dice)


def builder(view: View, rolls: int) -> Builder:
    require(MakeGrinder.is_open(view), MakeGrinder().why_not(view))
    board = view.board
    seed = f"{name_of(board.players, view.seat or 0)} {board.rolls} {rolls}"
    taken = {word for member in board.members for word in member.name.split()}
    rolled = random_grinder(Chance(seed), view.packs, taken)
    return Builder(replacing_question(view), Pack.combined(view.packs).breeds, rolled, rolls)


class Gear(Panel):
    template = "gear.html"

    grinder: Grinder
    key: int
    """So that what was typed for one grinder is never shown for the next."""
    subjects: tuple[str, ...]
    can_fit: bool


def gear(view: View) -> Gear:
    EditSheet.check_moment(view)
    grinder = view.board.at(view.seat).grinder
    return Gear(grinder, crc32(grinder.name.encode()), view.board.subjects, Fit.is_open(view))


class Contacts(Panel):
    template = "contacts.html"

    crew: Crew


def contacts(view: View) -> Contacts | None:
    return Contacts(view.board.crew) if SetCrew.is_open(view) else None


class Tactics(Panel):
    template = "tactics.html"

    seat: int | None
    wards: list[tuple[int, str]]
    dice: int
    actions: list[tuple[Move, str]]
    free: list[tuple[Move, str]]


def tactics(view: View) -> Tactics:
    Act.check_moment(view)
    board, member, acts = view.board, view.board.at(view.seat), Act.offers(view)
    wards = [(act.target, board.handle(act.target)) for act in acts if act.action == "counter"]
    actions: list[tuple[Move, str]] = [
        (act, f"Share {board.handle(act.target)}'s action" if act.target else "Do nothing")
        for act in acts
        if act.action in ("share", "wait")
    ]
    free: list[tuple[Move, str]] = []
    for bind in Bind.offers(view):
        foe = board.this_fight.name(bind.foe)
        free.append((bind, f"Bind {foe}: {bind.dice} HD" if bind.dice else f"Let go of {foe}"))
    for stand in MakeStand.offers(view):
        better = f"Stand: AC {member.grinder.level} better"
        free.append((stand, better if stand.standing else "Give ground"))
    return Tactics(view.seat, wards, member.brawn, actions, free)


class Asking(Panel):
    template = "asking.html"

    ready_made: list[tuple[Ask, str]]
    purposes: list[str]
    """Those that need some words, and could be asked for now."""
    subjects: tuple[str, ...]
    statics: list[tuple[str, str]]
    shifts_freely: bool
    best_machine: int


def asking(view: View) -> Asking:
    Ask.check_moment(view)
    board, member = view.board, view.board.at(view.seat)
    unset = [("", "Unset")] * (len(member.statics) < member.grinder.statics)
    return Asking(
        [(ask, _label(board, member, ask.request)) for ask in Ask.offers(view)],
        [each for each in ("task", "shift", "pray", "make") if Ask.is_open_for(view, each)],
        board.subjects,
        [(subject, subject) for subject in dict.fromkeys(member.statics)] + unset,
        shifts_freely(member),
        best_machine(member),
    )


def _label(board: Board, member: Member, request: Request) -> str:
    match request.purpose:
        case "help":
            return f"Help {board.handle(request.target)}"
        case "spell":
            spell = next(each for each in member.grinder.spells if each.name == request.what)
            return f"Cast {spell.name}: {spell_cost(member, spell.level)} Affinity"
        case "repel":
            foe = board.fight.name(request.target) if board.fight else "the unholy"
            return f"Repel {foe}"
        case "activate":
            return "Activate a shrine: 1 Affinity a die"
    return "Rest"


_PLAYERS = (builder, gear, contacts, tactics, asking, using)
_SKIPPERS = (calling, running, closing)
SHEETS: dict[str, Callable[..., Panel | None]] = {
    sheet.__name__: sheet for sheet in (*_PLAYERS, *_SKIPPERS, fence, haven, brain)
}
