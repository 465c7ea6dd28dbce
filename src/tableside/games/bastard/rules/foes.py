"""When the grinders have acted, each foe strikes: a d20, plus its hit dice and the victim's AC."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Enemy
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.binding import armour_class
from tableside.games.bastard.rules.checks import (
    foe_up,
    living,
    require_lull,
    require_skipper,
    the_fight,
)
from tableside.games.bastard.rules.fights import fighters, to_act, to_strike
from tableside.games.bastard.rules.harm import harm
from tableside.games.bastard.rules.threat import Threat, require_threat, spend_threat
from tableside.games.bastard.state import Board, State, View
from tableside.kit import Chance, Event, Move, Refusal, applies, require

TO_HIT = 20


class Strike(Move, tag="strike"):
    foe: int
    seat: int
    threat: Threat = 0

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        fight = the_fight(view.board)
        require_lull(view.board)
        require(not to_act(view.board, fight), "The grinders act first.")

    def check(self, view: View) -> None:
        board, fight = view.board, view.board.this_fight
        enemy = foe_up(fight, self.foe)
        require(self.foe not in fight.struck, "That foe has had its turn.")
        living(board, self.seat)
        require(fight.involves(self.seat), "That grinder is not in this fight.")
        if self.seat not in _victims(board, enemy):
            raise Refusal(f"{fight.name(self.foe)} is bound, and attacks only its binders.")
        require_threat(board, self.threat)

    @classmethod
    def offers(cls, view: View) -> list["Strike"]:
        """There can be a hundred, so it builds only legal ones."""
        if not cls.is_open(view):
            return []
        board, fight = view.board, view.board.this_fight
        return [
            cls(foe, seat) for foe in to_strike(fight) for seat in _victims(board, fight.enemy(foe))
        ]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        fight, member = state.board.this_fight, state.board.at(self.seat)
        foe, name = fight.enemy(self.foe).foe, fight.name(self.foe)
        d20 = chance.die(20, f"{name}, to hit {state.board.handle(self.seat)}")
        if d20 + foe.hit_dice + armour_class(fight, member) < TO_HIT:
            return [e.Struck(self.foe, self.seat, d20, "miss")]
        if self.seat in fight.countered:
            return [e.Struck(self.foe, self.seat, d20, "countered")]
        damage, extra = (1, foe.damage, f"{name}'s damage"), (self.threat, 6, "Damage from Threat")
        chance.together(damage, extra)
        thrown = dice.plain(chance, *damage) + dice.plain(chance, *extra)
        hit = e.Struck(self.foe, self.seat, d20, "hit")
        return [hit, *spend_threat(self.threat), *harm(member, thrown, chance)]


def _victims(board: Board, enemy: Enemy) -> list[int]:
    if len(enemy.binders) >= enemy.foe.hit_dice:
        return sorted(set(enemy.binders))
    return [member.seat for member in fighters(board, board.this_fight)]


@applies(e.Struck)
def _struck(state: State, event: e.Struck) -> State:
    fight = state.board.this_fight
    countered = list(fight.countered)
    if event.result == "countered":
        countered.remove(event.seat)
    return state.with_fight(struck=(*fight.struck, event.foe), countered=tuple(countered))
