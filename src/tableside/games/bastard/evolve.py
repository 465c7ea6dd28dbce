"""How each event changes the state."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.games.bastard import dials
from tableside.games.bastard import events as e
from tableside.games.bastard.evolve_action import (
    dealt,
    evolve_fight,
    evolve_roll,
    released,
    settled,
    suffered,
)
from tableside.games.bastard.options import Options
from tableside.games.bastard.state import Board, Member, Result, Save, State
from tableside.kit.corrections import Corrected, OptionsSet
from tableside.kit.seating import Seated

TAKINGS_KEPT = 50


def evolve(state: State, event: e.Event) -> State:
    match event:
        case e.HeistWritten(heist):
            return replace(state, heist=heist, met=state.met if state.board.job else ())
        case e.Met(planned):
            return replace(state, met=(*state.met, planned)) if planned else state
        case e.Briefed():
            state = replace(state, met=())
    return replace(state, board=_evolve_board(state.board, event))


def _evolve_board(board: Board, event: e.Event) -> Board:
    if isinstance(event, e.RollEvent):
        assert board.roll
        return replace(board, roll=evolve_roll(board.roll, event))
    if isinstance(event, e.MemberEvent):
        return _evolve_member(board, event)
    if isinstance(event, e.FightEvent):
        assert board.fight
        board = replace(board, fight=evolve_fight(board.fight, event))
        return dealt(board, event) if isinstance(event, e.FoeHurt) and event.dice else board
    job = board.job
    match event:
        case e.RollOpened(roll):
            forced = isinstance(roll, Save) and roll.purpose != "challenge"
            return replace(board, roll=roll, rolls=roll.number, due_saves=board.due_saves[forced:])
        case e.RollSettled():
            return settled(board)
        case e.Rolled(seat, "harm", thrown):
            return suffered(board, seat, sum(die.shows for die in thrown))
        case e.SaveDue(seat, purpose):
            return replace(board, due_saves=(*board.due_saves, (seat, purpose)))
        case e.FightBegan(fight):
            return replace(board, fight=fight)
        case e.FightEnded():
            return replace(board, fight=None)
        case e.ThreatSpent(dice):
            return replace(board, threat=board.threat - dice)
        case e.WishSet(seat, wish):
            others = tuple(pair for pair in board.wishes if pair[0] != seat)
            return replace(board, wishes=(*others, (seat, wish)) if wish else others)
        case e.SetbackSet(setback):
            return replace(board, setback=setback)
        case e.PartsMoved(parts, takings):
            kept = (*board.takings, takings)[-TAKINGS_KEPT:] if takings else board.takings
            return replace(board, parts=board.parts + parts, takings=kept)
        case e.SubjectAdded(subject):
            return replace(board, subjects=(*board.subjects, subject))
        case e.CrewSet(crew):
            return replace(board, crew=crew)
        case e.ShrineLit():
            return replace(board, job=job and replace(job, shrine=True, rested=False))
        case e.Rested():
            return _each(replace(board, job=job and replace(job, rested=True)), _refilled)
        case e.Briefed(new):
            board = replace(
                board, job=new, heists=board.heists + 1, wants_new_heist=False, setback=None
            )
            return _each(board, lambda member: replace(member, ready=False, shifted=False))
        case e.Went():
            return replace(board, job=job and replace(job, going=True))
        case e.HeistEnded(won, xp):
            board = replace(
                board, award=board.award + xp, heists_this_session=board.heists_this_session + 1
            )
            return replace(board, job=None, setback=None, won_last=won)
        case e.SessionOpened():
            return _each(replace(board, in_session=True, sessions=board.sessions + 1), _refilled)
        case e.SessionClosed(xp=xp, level=level, status=status):
            board = replace(board, xp=board.xp + xp, level=level, status=status, in_session=False)
            board = replace(
                board,
                award=0,
                threat=0,
                bygones=0,
                heists_this_session=0,
                wishes=(),
                setback=None,
                results=(),
            )
            return _each(
                board,
                lambda m: replace(m, luck=0, owed=0, rolled_in=False, ready=m.ready and bool(job)),
            )
        case Seated(players):
            seats = {player.seat for player in players}
            return replace(
                _without(board, lambda member: member.seat not in seats), players=players
            )
        case OptionsSet(options):
            return replace(board, options=msgspec.convert(options, Options))
        case Corrected():
            effect = dials.effect(board, event)
            return effect if isinstance(effect, Board) else _evolve_board(board, effect)
    return board


def _evolve_member(board: Board, event: e.MemberEvent) -> Board:
    seat = event.seat
    if isinstance(event, e.GrinderArrived):
        grinder, board = event.grinder, _without(board, lambda member: member.seat == seat)
        new = Member(seat, grinder, grinder.brawn, grinder.brain, grinder.health, grinder.affinity)
        return replace(board, members=tuple(sorted([*board.members, new], key=lambda m: m.seat)))
    old = board.at(seat)
    changes: dict[str, Any]
    match event:
        case e.Changed():
            board = replace(board, threat=board.threat + event.threat)
            names = ("brawn", "brain", "health", "affinity", "luck", "owed")
            changes = {name: getattr(old, name) + getattr(event, name) for name in names}
        case e.SheetChanged(_, grinder):
            changes = {
                "grinder": grinder,
                "health": old.health + grinder.health - old.grinder.health,
                "affinity": old.affinity + grinder.affinity - old.grinder.affinity,
            }
        case e.ConditionSet(_, condition):
            board = replace(_spared(board, seat), fight=board.fight and released(board.fight, seat))
            changes = {"condition": condition}
        case e.Readied(_, generated):
            board = replace(board, wants_new_heist=board.wants_new_heist or generated)
            changes = {"ready": True}
        case e.RolledIn(_, dice):
            changes = {"rolled_in": True, "result": Result("Opening roll", dice)}
        case e.StaticsSet(_, statics, versatile):
            changes = {
                "statics": statics,
                "shifted": old.shifted or versatile,
                "ready": old.ready or bool(board.job),
            }
    if changes.get("health", 0) >= 1 and old.condition in ("out", "dying"):
        board, changes["condition"] = _spared(board, seat), "awake"
    return _each(board, lambda member: replace(member, **changes) if member is old else member)


def _each(board: Board, change: Callable[[Member], Member]) -> Board:
    return replace(board, members=tuple(map(change, board.members)))


def _refilled(member: Member) -> Member:
    grinder = member.grinder
    return replace(member, brawn=grinder.brawn, brain=grinder.brain, affinity=grinder.affinity)


def _spared(board: Board, seat: int) -> Board:
    return replace(board, due_saves=tuple(due for due in board.due_saves if due[0] != seat))


def _without(board: Board, leaves: Callable[[Member], bool]) -> Board:
    gone = [member for member in board.members if leaves(member)]
    seats = {member.seat for member in gone}
    setback = board.setback and replace(
        board.setback, seats=tuple(s for s in board.setback.seats if s not in seats)
    )
    return replace(
        board,
        members=tuple(member for member in board.members if member.seat not in seats),
        bygones=board.bygones + sum(member.luck - member.owed for member in gone),
        wishes=tuple(pair for pair in board.wishes if pair[0] not in seats),
        setback=setback,
    )
