"""Easy, Fair and Hard: a bot Skipper fits each planned challenge to the crew as it is met.

The odds come from the sheets, with what a careful crew usually has. Gear and a job's heat come
afterwards, so they count in full, as do dice saved, statics well placed and deeds earned.
Challenges yet to come play no part, so the numbers tell nothing of them.
"""

from collections.abc import Iterable, Sequence
from math import floor, prod

from tableside.games.bastard.analysis.betting import save_chance
from tableside.games.bastard.analysis.distributions import chance_of
from tableside.games.bastard.analysis.throws import (
    at_least,
    total,
    whole_hand,
    worth,
)
from tableside.games.bastard.analysis.vital import (
    LATE_IN_A_LEG,
    ONE_LEG,
    WHOLE_HEIST,
    Approach,
    Passes,
    Usual,
    usual_statics,
    vital_passes,
)
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Enemy, Fight, Save, Task
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.rules.foes import TO_HIT
from tableside.games.bastard.rules.gauges import refilled
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.underworld.wares import Weapon
from tableside.kit import Chance, Record, bot_gm, replace

LONGEST_FIGHT = 3.0
"""In rounds, on average."""
FIGHT_PRESSURE = 0.8
"""With the risk wanted, the share of the crew's Health that a fight should cost."""
_GRAIN = 10_000


class Scales(Record):
    """Weighs a challenge against a crew. With no `wanted` chance, the written numbers stand."""

    board: Board
    chance: Chance
    wanted: float | None = None
    usual: Usual = WHOLE_HEIST

    @classmethod
    def of(cls, state: State, chance: Chance) -> "Scales":
        wanted = state.plot.win_chance if bot_gm(state.board.players) else None
        return cls(state.board, chance, wanted, _usual(state))

    def task(self, task: Task, deeds: Sequence[Approach] = ()) -> Task:
        if not self.wanted:
            return task
        base = max(1, self._rounded(self._fitted(task, deeds, self.wanted)))
        return replace(task, base=base, harm=self.bearable(task.harm, task.asked))

    def _fitted(self, task: Task, deeds: Sequence[Approach], wanted: float) -> float:
        board, crew = self.board, self._fresh(task.asked)
        if task.vital:
            # A deed can be tried only once, but a player's own words can be tried twice.
            approaches = [
                replace(each, harder=each.harder - _eased_by_traits(board, each.task))
                for each in (*deeds, Approach(task), Approach(task))
            ]
            passes = vital_passes(board, crew, approaches, self.usual)
            return _crossing(passes, self._share(wanted, crew))
        # A minor task is fitted to the crew's better pool, on the dice alone.
        statics, fitted = usual_statics(board, crew, task.subject), []
        for pool in {task.pool, *(each.task.pool for each in deeds)}:
            hands = [worth(whole_hand(member, replace(task, pool=pool)), False) for member in crew]
            fitted.append(_crossing(at_least(total([*hands, statics])), wanted))
        return max(fitted) + min(0, task.base - 3) + _eased_by_traits(board, task)

    def save(self, save: Save) -> Save:
        """A vital save ruins a heist only if all fail it, so only a small crew needs it eased."""
        if not self.wanted:
            return save
        seats = [effort.seat for effort in save.efforts]
        crew = self._fresh(seats)
        enough = self._share(self.wanted, crew)
        while save.vital and save.base > 1 and 1 - _all_fail(self.board, save, crew) < enough:
            save = replace(save, base=save.base - 1)
        return replace(save, harm=self.bearable(save.harm, seats))

    def fight(self, fight: Fight) -> Fight:
        """The crew is never outnumbered, and the foes last about as long as it can afford."""
        if not self.wanted:
            return fight
        crew = self._fresh(fight.seats or self.board.able())
        toughest = sorted(range(len(fight.enemies)), key=lambda at: -fight.enemies[at].foe.hit_dice)
        enemies = [_matched(fight.enemies[at], crew) for at in sorted(toughest[: len(crew)])]
        rounds = FIGHT_PRESSURE * (1 - self.wanted) * _rounds_standing(crew, enemies)
        rounds = min(rounds, LONGEST_FIGHT)
        scale = rounds / sum(each.health / _damage_a_round(crew, each) for each in enemies)
        fitted = [replace(x, health=max(1, self._rounded(x.health * scale))) for x in enemies]
        reserve = tuple(fight.enemies[at].foe.name for at in sorted(toughest[len(crew) :]))
        return replace(fight, enemies=tuple(fitted), reserve=reserve)

    def _share(self, wanted: float, crew: list[Member]) -> float:
        """The chance at each vital challenge that makes the wanted one over the whole heist."""
        usual = self.usual
        won, lost = usual.walkovers, usual.lone_fights * (len(crew) == 1)
        return float(((wanted - won) / (1 - won - lost)) ** (1 / usual.vital_tasks))

    def _fresh(self, seats: Iterable[int]) -> list[Member]:
        return [_unequipped(refilled(self.board.at(seat))) for seat in seats]

    def bearable(self, harm: int, seats: Iterable[int]) -> int:
        """A mishap never fells the whole crew."""
        if not self.wanted:
            return harm
        return max(0, min(harm, max(self.board.at(seat).health for seat in seats) - 1))

    def _rounded(self, number: float) -> int:
        """Up or down by lot, so that the wanted chance is met on average."""
        return floor(number + self.chance.below(_GRAIN) / _GRAIN)


def _unequipped(member: Member) -> Member:
    grinder = replace(member.grinder, items=(), machines=(), modifications=())
    return replace(
        member, grinder=replace(grinder, weapon=Weapon(), armour=0), statics=(), boons=()
    )


def _usual(state: State) -> Usual:
    if state.plot.scene is None:
        return WHOLE_HEIST
    is_late = any(met.vital and met.kind != "fight" for met in map(state.planned, state.met) if met)
    return LATE_IN_A_LEG if is_late else ONE_LEG


def _crossing(passes: Passes, wanted: float) -> float:
    """The difficulty, between whole numbers, at which the chance falls to the wanted one."""
    easier, at_easier = 0, passes(0)
    while (at_harder := passes(easier + 1)) >= wanted:
        easier, at_easier = easier + 1, at_harder
    return easier + (at_easier - wanted) / (at_easier - at_harder) if at_easier > wanted else easier


def _eased_by_traits(board: Board, task: Task) -> int:
    """What flight, size or stonework would take off, with everyone in."""
    hard = replace(task, base=99)
    helpful = tuple(tag for tag in task.tags if not tag.startswith("too_"))
    everyone = replace(hard, tags=helpful, efforts=tuple(map(Effort, task.asked)))
    return difficulty(board, replace(hard, tags=())) - difficulty(board, everyone)


def _all_fail(board: Board, save: Save, crew: list[Member]) -> float:
    """Each would owe one die."""
    return prod(1 - save_chance(board, save, member, owed=1) for member in crew)


def _hits(member: Member, enemy: Enemy) -> float:
    attack = Task("", "attack", "brawn", "fighting", enemy.foe.difficulty, (), combat=True)
    return float(chance_of([whole_hand(member, attack)], attack.base))


def _matched(enemy: Enemy, crew: list[Member]) -> Enemy:
    """No harder to hit than the best fighter can manage. Against a lone grinder, a d4 is plenty."""
    foe = enemy.foe
    if max(_hits(member, enemy) for member in crew) < 0.5:
        foe = replace(foe, difficulty=1)
    return replace(enemy, foe=replace(foe, damage=4) if len(crew) == 1 else foe)


def _damage_a_round(crew: list[Member], enemy: Enemy) -> float:
    """A crew with no dice owes for every hit."""
    hits = [_hits(member, enemy) for member in crew]
    blows = [(member.grinder.weapon.die + 1) / 2 for member in crew]
    return sum(hit * blow for hit, blow in zip(hits, blows, strict=True)) or sum(blows)


def _rounds_standing(crew: list[Member], enemies: list[Enemy]) -> float:
    def rounds(member: Member) -> float:
        foes, grinder = [enemy.foe for enemy in enemies], member.grinder
        lands = [min(20, max(1, 21 - TO_HIT + foe.hit_dice + grinder.ac)) / 20 for foe in foes]
        harm = sum(hit * (foe.damage + 1) / 2 for hit, foe in zip(lands, foes, strict=True))
        return (grinder.health + 1) / harm

    return sum(map(rounds, crew))
