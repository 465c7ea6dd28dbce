"""The sheets for the time between heists: the Fence's shelves, the Haven and the Brain's jobs."""

from tableside.games.bastard.members import Member
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.brain import TakeJob
from tableside.games.bastard.rules.checks import require_time_off
from tableside.games.bastard.rules.fence import (
    Buy,
    Sell,
    customer,
    deals_for,
    goods,
    has,
    unsuited,
    worth,
)
from tableside.games.bastard.rules.haven import Improve
from tableside.games.bastard.rules.specials import spell_cost
from tableside.games.bastard.state import View
from tableside.games.bastard.story.contacts import BRAIN, FENCE, HAVEN, IMPROVEMENTS, RISKS, Contact
from tableside.games.bastard.story.jobs import pitches, schemes
from tableside.games.bastard.underworld.descriptions import in_words
from tableside.games.bastard.underworld.wares import SHELVES, God, Modification, Spell, Ware, Weapon
from tableside.kit import GM, Move, Panel, Record, replace
from tableside.kit.text import count

_VERBS: dict[type, str] = {Spell: "Learn", God: "Worship", Modification: "Fit"}


class Row(Record):
    name: str
    text: str
    plainly: str
    label: str
    move: Move | None
    note: str = ""
    """Why it cannot be had, or what to know first."""
    sure: str = ""
    gift: Move | None = None
    """The Skipper's way to hand it over for nothing."""


class Stall(Record):
    title: str
    rows: list[Row]

    @property
    def within_reach(self) -> int:
        return sum(row.move is not None for row in self.rows)


class Counter(Panel):
    """One contact's sheet."""

    template = "counter.html"

    role: str
    name: str
    story: str
    parts: int
    doors: list[tuple[str, str]]
    rows: list[Row]
    stalls: tuple[Stall, ...] = ()
    customers: tuple[tuple[int, str], ...] = ()
    seat: int = 0


def doors(view: View) -> list[tuple[str, str]]:
    """The sheets that this seat can open now, each with its label."""
    if not Buy.is_open(view):
        return []
    seat = view.board.alive()[0].seat if view.seat == GM else view.seat
    found = [(f"fence/{seat}", "Fence"), ("haven", "Haven")]
    return [*found, ("brain", "Brain")] if TakeJob.is_open(view) else found


def _counter(view: View, role: str, usual: Contact, written: str, rows: list[Row]) -> Counter:
    board = view.board
    greeting = {True: usual.after_win, False: usual.after_loss, None: ""}[board.won_last]
    story = "" if written else f"{usual.story} {greeting}".strip()
    return Counter(role, written or usual.name, story, board.parts, doors(view), rows)


def fence(view: View, seat: int) -> Counter:
    require_time_off(view)
    board, member = view.board, customer(view, seat)
    stalls = []
    for shelf in SHELVES:
        stock = sorted(getattr(Pack.combined(view.packs), shelf), key=lambda ware: ware.price)
        stalls.append(Stall(shelf.title(), [_ware(view, member, ware) for ware in stock]))
    sales = [
        Row(held.name, "", in_words(held), f"Sell for {parts}", Sell(held.name, seat))
        for held in goods(member.grinder)
        if (parts := worth(view, held))
    ]
    others = [m.seat for m in board.alive() if deals_for(view, m.seat)]
    return replace(
        _counter(view, "Fence", FENCE, board.crew.fence, []),
        stalls=tuple(stall for stall in (*stalls, Stall("Sell back", sales)) if stall.rows),
        customers=tuple((each, board.handle(each)) for each in others),
        seat=seat,
    )


def _ware(view: View, member: Member, ware: Ware) -> Row:
    grinder, parts = member.grinder, view.board.parts
    note, sure = unsuited(grinder, ware), ""
    is_suited = not note
    match ware:
        case Spell() if is_suited:
            cost, most = spell_cost(member, ware.level), max(0, grinder.affinity - grinder.taint)
            note = f"A cast takes {cost} Affinity, and {grinder.name} has {most} when rested."
            if cost > most:
                note = f"{grinder.name} cannot cast it yet. {note}"
                sure = f"{note} Learn it anyway?"
        case Weapon() if grinder.weapon != Weapon() and not worth(view, grinder.weapon):
            sure = f"{grinder.name} gives up the {grinder.weapon.name} for it. Go on?"
        case God() if is_suited:
            note = "Prayers are heard only at a shrine that you Activate."
            sure = grinder.god and f"{grinder.name} gives up {grinder.god}. Go on?"
        case Modification():
            sure = f"It never comes out, and its Taint lowers {grinder.name}'s Affinity. Go on?"
    return Row(
        ware.name,
        ware.text,
        in_words(ware),
        "Owned" if has(grinder, ware) else f"{_VERBS.get(type(ware), 'Buy')} for {ware.price}",
        Buy(ware.name, member.seat) if is_suited and ware.price <= parts else None,
        "" if has(grinder, ware) else note,
        sure,
        Buy(ware.name, member.seat, 0) if is_suited and view.seat == GM else None,
    )


def haven(view: View) -> Counter:
    require_time_off(view)
    rows = [
        Row(
            each.name,
            each.text,
            each.plainly,
            "Built" if room in view.board.rooms else f"Build for {each.price}",
            Improve(room).if_legal(view),
            gift=Improve(room, 0).if_legal(view),
        )
        for room, each in IMPROVEMENTS.items()
    ]
    return _counter(view, "Haven", HAVEN, view.board.crew.haven, rows)


def brain(view: View) -> Counter:
    TakeJob.check_moment(view)
    board, rows = view.board, []
    going = schemes(view)
    for risk, pitch in pitches(view).items():
        terms = RISKS[risk]
        pay = f"Pays {count(pitch.pays, 'part')} and {terms.xp_percent}% of its XP."
        note = "The crew has picked this one." if board.next_job == pitch else ""
        plainly = f"{risk.title()}. {terms.plainly}. {pay}"
        take = TakeJob(risk, pitch.name)
        rows.append(Row(pitch.name, going[risk].pitch, plainly, "Take it", take, note))
    return _counter(view, "Brain", BRAIN, board.crew.brain, rows)
