"""A fight goes in rounds: each grinder acts, then each foe strikes, until one side is down."""

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Enemy, Fight, Setback
from tableside.games.bastard.rules.checks import require_skipper, the_fight
from tableside.games.bastard.rules.harm import death_saves
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import Challenge
from tableside.games.bastard.story.outcomes import of_fight
from tableside.kit import Chance, Event, Move, applies, replace, require


class EndFight(Move, tag="end_fight"):
    won: bool = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        the_fight(view.board)
        require(not view.board.roll, "Settle the roll in play first.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return _end(state, state.board.this_fight, self.won)


def fight_for(state: State, challenge: Challenge, seats: tuple[int, ...], chance: Chance) -> Fight:
    """A Skipper who goes off the route, to a fight with nobody left in it, gets them all."""
    foes = challenge.foes_there(state.plot.facts) or challenge.foes
    foes = tuple(replace(foe, when=(), cast="") for foe in foes)
    hit_dice = [(foe.hit_dice, 8, f"{foe.name}'s Health") for foe in foes]
    chance.together(*hit_dice)
    enemies = tuple(map(Enemy, foes, [sum(chance.dice(*each)) for each in hit_dice]))
    return Fight(challenge.name, enemies, challenge.unaware, challenge.vital, seats=seats)


def fighters(board: Board, fight: Fight) -> list[Member]:
    return [member for member in board.alive() if fight.involves(member.seat)]


def to_act(board: Board, fight: Fight) -> list[int]:
    return [
        m.seat
        for m in board.members
        if m.seat not in fight.acted and m.able and fight.involves(m.seat)
    ]


def to_strike(fight: Fight) -> list[int]:
    return [number for number in fight.foes_up() if number not in fight.struck]


def sharers(board: Board, seat: int) -> list[int]:
    pairs = board.fight.sharing if board.fight else ()
    return [helper for helper, leader in pairs if leader == seat and board.at(helper).able]


def advance_fight(state: State, fight: Fight) -> list[Event]:
    board = state.board
    if fight.blow:
        return []
    if not fight.foes_up() or not any(m.condition == "awake" for m in fighters(board, fight)):
        return _end(state, fight, not fight.foes_up())
    if to_act(board, fight) or to_strike(fight):
        return []
    return [e.RoundEnded(), *death_saves(board)]


def _end(state: State, fight: Fight, won: bool) -> list[Event]:
    lost = [] if won else [e.SetbackSet(Setback(fight.title, vital=fight.vital))]
    return [e.FightEnded(won), *of_fight(state, fight, won), *lost]


@applies(e.FightBegan)
def _fight_began(state: State, event: e.FightBegan) -> State:
    return state.with_board(fight=event.fight)


@applies(e.RoundEnded)
def _round_ended(state: State, event: e.RoundEnded) -> State:
    number = state.board.this_fight.round + 1
    # A deed opens a fight, or is not done at all.
    posed = state.board.this_fight.posed
    state = state.with_fight(posed=posed and replace(posed, deeds=()), quick=())
    return state.with_fight(round=number, acted=(), struck=(), sharing=(), countered=())


@applies(e.FightEnded)
def _fight_ended(state: State, event: e.FightEnded) -> State:
    return state.with_result(state.board.this_fight.title, event.won).with_board(fight=None)
