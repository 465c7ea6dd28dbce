"""What a spell, a wonder or a used thing does: damage, healing, or a boon until the heist ends."""

from itertools import groupby

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Boon, Member
from tableside.games.bastard.rolls import Working
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import foe_up, living, the_fight
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.underworld.effects import LASTING, sides
from tableside.games.bastard.underworld.wares import Effects
from tableside.kit import Chance, Event, Face, applies, replace


def roll_all(chance: Chance, each: list[int], why: str) -> tuple[Face, ...]:
    handfuls = [(len(list(same)), die, why) for die, same in groupby(each)]
    chance.together(*handfuls)
    return tuple([face for handful in handfuls for face in dice.plain(chance, *handful)])


def aimed(
    board: Board, seat: int, name: str, effects: Effects, foe: int = 0, friend: int = 0
) -> Working:
    """Unless told, damage goes to the weakest foe, healing to the worst hurt, and a boon to its user."""
    if foe:
        foe_up(the_fight(board), foe)
    elif (fight := board.fight) and sides(effects, "damage"):
        foe = next(iter(fight.weakest_first()), 0)
    if friend:
        living(board, friend)
    elif sides(effects, "healing") and (hurt := [m for m in board.alive() if m.wounds]):
        friend = min(hurt, key=lambda member: member.health).seat
    return Working(seat, name, effects, foe, friend or seat)


def hurts(board: Board, working: Working) -> bool:
    is_up = board.fight and working.foe in board.fight.foes_up()
    return bool(is_up and sides(working.effects, "damage"))


def heals(board: Board, working: Working) -> bool:
    friend = board.member(working.friend)
    is_hurt = friend and friend.condition != "dead" and friend.wounds
    return bool(is_hurt and sides(working.effects, "healing"))


def boon_from(board: Board, working: Working) -> Boon | None:
    """Nobody has the same one twice."""
    lasting = tuple([effect for effect in working.effects if effect.kind in LASTING])
    friend = board.member(working.friend)
    if not (lasting and friend and (board.job or board.fight or board.roll)):
        return None
    has_it = any(boon.name == working.name for boon in friend.boons)
    return None if has_it else Boon(working.name, lasting)


def does_something(board: Board, working: Working) -> bool:
    return hurts(board, working) or heals(board, working) or bool(boon_from(board, working))


def take_effect(board: Board, working: Working, chance: Chance) -> list[Event]:
    events: list[Event] = [e.Worked(working.name, does_something(board, working))]
    if hurts(board, working):
        thrown = roll_all(chance, sides(working.effects, "damage"), f"Damage from {working.name}")
        events.append(e.FoeHurt(working.seat, working.foe, dice.total(thrown), thrown))
    if heals(board, working):
        friend = board.at(working.friend)
        thrown = roll_all(chance, sides(working.effects, "healing"), f"Healing from {working.name}")
        healed = min(friend.wounds, dice.total(thrown))
        events += [e.Rolled(friend.seat, "healing", thrown), e.Changed(friend.seat, health=healed)]
        if friend.condition == "dying" and friend.health + healed < 1:
            events.append(e.ConditionSet(friend.seat, "out"))
    if boon := boon_from(board, working):
        events.append(e.BoonGiven(working.friend, boon))
    return events


def worn_off(member: Member) -> Member:
    return replace(member, boons=(), prayed=(), refused=())


@applies(e.Invoked)
def _invoked(state: State, event: e.Invoked) -> State:
    return state.with_board(working=event.working)


@applies(e.Worked)
def _worked(state: State, event: e.Worked) -> State:
    return state.with_board(working=None)


@applies(e.BoonGiven)
def _boon_given(state: State, event: e.BoonGiven) -> State:
    return state.with_member(event.seat, boons=(*state.board.at(event.seat).boons, event.boon))


@applies(e.Prayed)
def _prayed(state: State, event: e.Prayed) -> State:
    return state.with_member(event.seat, prayed=(*state.board.at(event.seat).prayed, event.wonder))
