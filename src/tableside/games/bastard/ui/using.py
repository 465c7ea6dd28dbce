"""The sheet of what a grinder can use, cast, pray for or Make, with the chance of each."""

from tableside.games.bastard.analysis.forecasts import works
from tableside.games.bastard.members import Member
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.specials import COST_A_LEVEL, SPECIALS, best_machine, spell_cost
from tableside.games.bastard.rules.using import Use, invocations, working_of
from tableside.games.bastard.state import View
from tableside.games.bastard.underworld.descriptions import in_words, when_used
from tableside.kit import GM, Panel, Record
from tableside.kit.text import percent


class Row(Record):
    name: str
    does: str
    text: str
    moves: list[tuple[Use | Ask, str]]
    note: str
    """The chance and the price, or why there is no move."""


class Using(Panel):
    template = "using.html"

    rows: list[Row]
    designs: list[Row]
    activate: Ask | None
    in_fight: bool


def has_use_for_sheet(view: View, member: Member) -> bool:
    can_make = member.grinder.dodge == SPECIALS["make"] and view.board.parts >= COST_A_LEVEL
    return member.able and (member.grinder.can_invoke or can_make)


def using(view: View) -> Using:
    Ask.check_moment(view)
    board, member = view.board, view.board.at(view.seat)
    grinder = member.grinder
    moves: dict[str, list[tuple[Use | Ask, str]]] = {}
    for move in invocations(view):
        if working := working_of(board, member, move):
            foe = working.foe and board.this_fight.name(working.foe)
            whom = f"At {foe}" if foe else f"On {board.handle(working.friend)}"
            moves.setdefault(working.name, []).append((move, whom))

    def row(name: str, does: str, text: str, plain: Use | Ask, price: str) -> Row:
        if found := moves.get(name):
            return Row(name, does, text, found, _odds(view, found[0][0], price))
        is_waiting = isinstance(plain, Ask) and member.seat in dict(board.requests)
        idle = (
            "The Skipper has yet to answer you." if is_waiting else "It would do nothing just now."
        )
        refusal = plain.why_not(view)
        # A person may find another use for it.
        may_rule = isinstance(plain, Ask) and board.is_person(GM) and not (refusal or is_waiting)
        return Row(name, does, text, [(plain, "Ask anyway")] * may_rule, refusal or idle)

    rows = [row(x.name, in_words(x), x.text, Use(x.name), "") for x in grinder.usable]
    for spell in grinder.spells:
        if spell.effects:
            ask, cost = Ask(Request("spell", spell.name)), spell_cost(member, spell.level)
            rows.append(row(spell.name, in_words(spell), spell.text, ask, f"{cost} Affinity"))
    for wonder in grinder.wonders:
        ask, does = Ask(Request("pray", wonder.name)), f"A wonder: {when_used(wonder.effects)}."
        rows.append(row(wonder.name, does, wonder.text, ask, "Once a heist"))
    needs_shrine = grinder.wonders and board.job and not board.job.shrine
    activate = Ask(Request("activate")).if_legal(view) if needs_shrine else None
    return Using(rows, _designs(view, member), activate, bool(board.fight))


def _designs(view: View, member: Member) -> list[Row]:
    rows = []
    for machine in Pack.combined(view.packs).machines if Ask.is_open_for(view, "make") else ():
        if machine.level <= best_machine(member):
            ask = Ask(Request("make", machine.name, target=machine.level))
            refusal, price = ask.why_not(view), f"{machine.level * COST_A_LEVEL} parts"
            moves: list[tuple[Use | Ask, str]] = [] if refusal else [(ask, f"Make {machine.name}")]
            note = refusal or _odds(view, ask, price)
            rows.append(Row(machine.name, in_words(machine), machine.text, moves, note))
    return rows


def _odds(view: View, move: Use | Ask, price: str) -> str:
    if isinstance(move, Use):
        return "It needs no roll."
    chance = percent(works(view.board, view.board.at(view.seat), move))
    return (
        f"{price}, win or lose. Chance: {chance} with all your Brain, before help, Luck or owing."
    )
