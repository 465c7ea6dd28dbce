"""Easy, Fair and Hard: a bot Skipper fits each planned challenge to the crew as it is met.

The odds come from the sheets, with the Luck and statics that a careful crew usually has. Gear, deeds
and a job's heat come afterwards, so they count in full, as do dice saved and statics well placed.
Challenges yet to come play no part, so the numbers tell nothing of them. The constants were set
with `benchmarks/levels.py`.
"""

from collections.abc import Callable, Iterable
from math import floor, prod

from msgspec.structs import replace

from tableside.games.bastard.analysis.betting import save_chance
from tableside.games.bastard.analysis.distributions import chance_of
from tableside.games.bastard.analysis.throws import (
    Chances,
    added,
    at_least,
    total,
    whole_hand,
    worth,
)
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Enemy, Fight, Save, Task
from tableside.games.bastard.rules.dice import Handful
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.rules.foes import TO_HIT
from tableside.games.bastard.rules.gauges import refilled
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.underworld.wares import Weapon
from tableside.kit import Chance, Record, bot_gm
from tableside.kit.text import fold


class Haul(Record):
    """How a careful crew usually stands when it meets a vital task."""

    vital_tasks: int
    """How many share the risk. Counting the real ones would give them away."""
    luck: float
    """The Luck in hand, for each die in the crew's pools."""
    wear: float
    """The share of a pool's dice that earlier 1s have cost."""
    crowding: float
    """Successes off for each grinder past `SMALL_CREW`, times the wanted chance.

    A big crew's Luck and wear stray far from the usual, which costs most where a pass should be sure.
    """


WHOLE_HEIST = Haul(vital_tasks=2, luck=0.1, wear=0.22, crowding=0.15)
ONE_LEG = Haul(vital_tasks=1, luck=0.24, wear=0.08, crowding=0.67)
"""A leg is short, and begins with full pools and the Luck of the legs before it."""
LATE_IN_A_LEG = Haul(vital_tasks=1, luck=0.06, wear=0.2, crowding=0.15)
"""An earlier vital roll has taken most of the Luck, and worn the pools. A fight seldom does."""

SMALL_CREW = 3
ALONE = 1.2
"""A lone grinder can lose even the mildest fight, so the tasks take less of the risk."""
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
    haul: Haul = WHOLE_HEIST

    @classmethod
    def of(cls, state: State, chance: Chance) -> "Scales":
        wanted = state.plot.win_chance if bot_gm(state.board.players) else None
        return cls(state.board, chance, wanted, _haul(state))

    def task(self, task: Task, pools: Iterable[Pool] = ()) -> Task:
        """A careful crew picks a deed that takes its better pool, so that is the one fitted."""
        if not self.wanted:
            return task
        fitted = max(self._fitted(replace(task, pool=x), self.wanted) for x in {task.pool, *pools})
        base = max(1, self._rounded(fitted) + _eased_by_traits(self.board, task))
        return replace(task, base=base, harm=self.bearable(task.harm, task.asked))

    def _fitted(self, task: Task, wanted: float) -> float:
        crew = self._fresh(task.asked)
        hands = [whole_hand(member, task) for member in crew]
        statics = _usual_statics(self.board, crew, task.subject)
        if task.vital:
            passes = _vital_passes(hands, added(_usual_luck(crew, self.haul), statics), self.haul)
            short = wanted * self.haul.crowding * max(0, len(crew) - SMALL_CREW)
            return _crossing(passes, self._share(wanted, crew)) - short
        passes = at_least(total([*(worth(hand, False) for hand in hands), statics]))
        return _crossing(passes, wanted) + min(0, task.base - 3)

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
        shares = self.haul.vital_tasks * (ALONE if len(crew) == 1 else 1)
        return float(wanted ** (1 / shares))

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


def _haul(state: State) -> Haul:
    if state.plot.scene is None:
        return WHOLE_HEIST
    is_late = any(met.vital and met.kind != "fight" for met in map(state.planned, state.met) if met)
    return LATE_IN_A_LEG if is_late else ONE_LEG


def _crossing(passes: Callable[[int], float], wanted: float) -> float:
    """The difficulty, between whole numbers, at which the chance falls to the wanted one."""
    easier = 0
    while passes(easier + 1) >= wanted:
        easier += 1
    return easier + (passes(easier) - wanted) / (passes(easier) - passes(easier + 1))


def _usual_luck(crew: list[Member], haul: Haul) -> Chances:
    return total([(1 - haul.luck, haul.luck)] * sum(m.brawn + m.brain for m in crew))


def _usual_statics(board: Board, crew: list[Member], subject: str) -> Chances:
    """What statics spread evenly over the rumours are worth: each is a success, and a die."""
    rumours = [fold(rumour) for rumour in board.job.rumours] if board.job else []
    if fold(subject) not in rumours:
        return (1.0,)
    whole, part = divmod(sum(member.grinder.statics for member in crew) / len(rumours), 1)
    return total([*[(0, 0.5, 0.5)] * int(whole), (1 - part, part / 2, part / 2)])


def _vital_passes(hands: list[Handful], in_hand: Chances, haul: Haul) -> Callable[[int], float]:
    """The crew owes one die if that turns it. The Skipper adds a Threat, but not to the retry."""
    worn = [
        (replace(hand, bet=max(0, hand.bet - 1)), min(1, haul.wear * hand.bet)) for hand in hands
    ]
    throws = at_least(
        total(
            _mixed(worth(hand, True), worth(less, True), share)
            for hand, (less, share) in zip(hands, worn, strict=True)
        )
    )
    return lambda needed: sum(
        chance * (1 - (1 - throws(needed - spare)) * (1 - throws(needed - spare - 1)))
        for spare, chance in enumerate(in_hand)
    )


def _mixed(usual: Chances, other: Chances, share: float) -> Chances:
    padded = other + (0.0,) * (len(usual) - len(other))
    return tuple(a * (1 - share) + b * share for a, b in zip(usual, padded, strict=True))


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
