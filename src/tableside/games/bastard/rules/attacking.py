"""A grinder's action in a fight: attack, counter, share another's, or wait. A hit rolls damage."""

from typing import Literal

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.breeds import Dice
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Fight, Offer, Posed, Task
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import foe_up, living, own_fight, require_lull, the_fight
from tableside.games.bastard.rules.difficulty import free_dice
from tableside.games.bastard.rules.fights import fighters, sharers, to_act
from tableside.games.bastard.rules.posing import DeedNumber, offer_made, task_by, unanswered
from tableside.games.bastard.rules.tasks import bet, open_task, require_dice
from tableside.games.bastard.rules.working import roll_all
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.outcomes import attempt
from tableside.games.bastard.underworld.effects import sides
from tableside.kit import Chance, Event, Move, applies, replace, require, without


class Act(Move, tag="act"):
    """An action in a fight. To *do* something else, ask. `target` is a foe's number, or a seat."""

    action: Literal["attack", "counter", "share", "wait"]
    target: int = 0
    dice: Dice = 0
    deed: DeedNumber = None
    """The first attack of a fight may be one of its deeds."""
    pool: Pool | None = None
    quick: bool = False
    """A hit that nobody shares rolls its damage at once."""

    def in_own_words(self) -> "Act":
        return replace(self, deed=0) if self.deed else self

    def offer(self, board: Board, seat: int | None) -> Offer | None:
        if self.action == "attack":
            return offer_made(board, seat, self.deed, self.pool)
        require(not (self.deed or self.pool), "Only an attack can have a deed or a pool.")
        return None

    @property
    def idle(self) -> bool:  # type: ignore[override]
        return self.action == "wait"

    @classmethod
    def check_moment(cls, view: View) -> None:
        fight = own_fight(view)
        require_lull(view.board)
        require(view.seat not in fight.acted, "You have acted in this round.")

    def check(self, view: View) -> None:
        board, fight = view.board, view.board.this_fight
        offer = self.offer(board, view.seat)
        if self.action == "share":
            can_lead = self.target != view.seat and self.target in to_act(board, fight)
            require(can_lead, "Share with someone who has yet to act.")
        elif self.action != "wait":
            if self.action == "attack":
                foe_up(fight, self.target)
            else:
                living(board, self.target)
            require_dice(self.dice, board.at(view.seat).pool(offer.pool if offer else "brawn"))

    @classmethod
    def candidates(cls, view: View) -> list["Act"]:
        board, fight, brawn = view.board, view.board.this_fight, view.board.at(view.seat).brawn
        member, posed = board.at(view.seat), unanswered(board)
        return [
            *[
                cls("attack", foe, member.pool(x.pool), x.number, x.pool, quick=True)
                for x in (posed.deeds if posed else ())
                for foe in fight.foes_up()
            ],
            *[cls("attack", foe, brawn) for foe in fight.foes_up()],
            *[cls("counter", member.seat, brawn) for member in fighters(board, fight)],
            *[cls("share", other) for other in to_act(board, fight) if other != view.seat],
            cls("wait"),
        ]

    def task(self, board: Board, seat: int) -> Task:
        """What an attack or a counter rolls for."""
        fight, purpose = board.this_fight, self.action
        assert purpose == "attack" or purpose == "counter"
        if purpose == "attack":
            foe = fight.enemy(self.target).foe
            title, base = f"Attack {fight.name(self.target)}", foe.difficulty
        else:
            title = f"Counter for {board.handle(self.target)}"
            base = max(fight.enemy(number).foe.difficulty for number in fight.foes_up())
        task = Task(title, purpose, "brawn", "fighting", base, (seat, *sharers(board, seat)))
        if offer := self.offer(board, seat):
            task = replace(task_by(task, offer), base=offer.harder or base)
            task = replace(task, posed=Posed(chosen=offer.number, by=seat))
        return replace(task, lead=seat, target=self.target, combat=True)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        if self.action in ("wait", "share"):
            return [e.Acted(seat, self.target if self.action == "share" else None)]
        task = self.task(state.board, seat)
        events: list[Event] = []
        if offer := self.offer(state.board, seat):
            told = attempt(state, state.board.this_fight.title, offer.number, seat, foe=self.target)
            events += [e.DeedChosen(seat, offer), *told]
        # A sharer's move may be the one that settles it, and must not roll another's damage.
        is_quick = self.quick and len(task.asked) == 1
        events += [e.Acted(seat, quick=is_quick), *open_task(state.board, task)]
        if isinstance(events[-1], e.RollOpened):
            events += bet(state.board, task, seat, self.dice, chance)
        return events


def can_hit(member: Member) -> bool:
    """Whether they have any die to attack with."""
    return bool(member.brawn or free_dice(member, "fighting"))


def must_owe_to_hit(board: Board, fight: Fight) -> bool:
    """With nobody left to throw a die, only Luck or owing can win the fight."""
    return not any(member.able and can_hit(member) for member in fighters(board, fight))


class RollDamage(Move, tag="roll_damage"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        blow = the_fight(view.board).blow
        require(blow and blow[0] == view.seat, "You have no damage to roll.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        fight, grinder = state.board.this_fight, state.board.at(seat).grinder
        assert fight.blow
        heavy = grinder.weapon.two_handed and "Giant" in grinder.traits
        why = f"{state.board.handle(seat)}'s damage to {fight.name(fight.blow[1])}"
        thrown = tuple(dice.echoing(chance, grinder.weapon.die, 1 + heavy, why))
        unseen = seat in fight.hidden or (fight.unaware and fight.round == 1)
        if grinder.dodge == "Trickster" and unseen:
            thrown += dice.plain(chance, 1, 6, f"{why}: Dirty Fighting")
        if more := sides(state.board.at(seat).effects, "damage"):
            thrown += roll_all(chance, more, f"{why}: from gear")
        return [e.FoeHurt(seat, fight.blow[1], dice.total(thrown), thrown)]


@applies(e.Acted)
def _acted(state: State, event: e.Acted) -> State:
    fight, leader = state.board.this_fight, event.shares_with
    sharing = (*fight.sharing, (event.seat, leader)) if leader else fight.sharing
    quick = fight.quick + (event.seat,) * event.quick
    return state.with_fight(acted=(*fight.acted, event.seat), sharing=sharing, quick=quick)


@applies(e.Gained)
def _gained(state: State, event: e.Gained) -> State:
    fight = state.board.this_fight
    if event.what == "hit":
        return state.with_fight(blow=(event.seat, event.target))
    if event.what == "counter":
        return state.with_fight(countered=(*fight.countered, event.target))
    return state.with_fight(hidden=(*without(fight.hidden, event.seat), event.seat))


@applies(e.FoeHurt)
def _foe_hurt(state: State, event: e.FoeHurt) -> State:
    fight = state.board.this_fight
    enemy = fight.enemy(event.foe)
    state = state.with_enemy(
        event.foe, health=max(0, enemy.health - event.damage), fled=not event.dice
    )
    return state.with_fight(blow=None, hidden=without(fight.hidden, event.seat))
