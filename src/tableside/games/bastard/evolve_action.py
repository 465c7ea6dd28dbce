"""How each event changes the roll, or the fight, in play."""

from msgspec.structs import replace

from tableside.core.records import put, without
from tableside.games.bastard import events as e
from tableside.games.bastard.state import Effort, Fight, Save, Task


def evolve_roll(roll: Task | Save, event: e.RollEvent) -> Task | Save:
    if isinstance(event, e.Answered):
        assert isinstance(roll, Task)
        roll = replace(roll, asked=without(roll.asked, event.seat))
        if event.bet is None:
            return roll
        return replace(
            roll,
            lead=roll.lead or event.seat,
            efforts=(*roll.efforts, Effort(event.seat, event.bet)),
        )
    at, old = next(
        (at, effort) for at, effort in enumerate(roll.efforts) if effort.seat == event.seat
    )
    match event:
        case e.Threw(_, dice, score, lost):
            new = replace(old, dice=dice, score=score, lost=lost)
        case e.Bought(_, owed, score, kept, dice):
            new = replace(
                old,
                dice=(old.dice or ()) + dice,
                score=old.score + score,
                lost=old.lost - kept,
                owed=old.owed + owed,
            )
        case e.Finished():
            new = replace(old, done=True)
    return replace(roll, efforts=put(roll.efforts, at, new))


def evolve_fight(fight: Fight, event: e.FightEvent) -> Fight:
    match event:
        case e.Acted(seat, leader):
            sharing = (*fight.sharing, (seat, leader)) if leader else fight.sharing
            return replace(fight, acted=(*fight.acted, seat), sharing=sharing)
        case e.Gained(seat, what, target):
            if what == "hit":
                return replace(fight, blow=(seat, target))
            if what == "counter":
                return replace(fight, countered=(*fight.countered, target))
            return replace(fight, hidden=(*without(fight.hidden, seat), seat))
        case e.FoeHurt(seat, number, damage):
            enemy = fight.enemies[number - 1]
            enemies = put(
                fight.enemies, number - 1, replace(enemy, health=max(0, enemy.health - damage))
            )
            return replace(fight, enemies=enemies, blow=None, hidden=without(fight.hidden, seat))
        case e.Bound(seat, number, dice):
            enemy = fight.enemies[number - 1]
            bound = replace(enemy, binders=without(enemy.binders, seat) + (seat,) * dice)
            return replace(fight, enemies=put(fight.enemies, number - 1, bound))
        case e.StandSet(seat, standing):
            return replace(fight, standing=without(fight.standing, seat) + (seat,) * standing)
        case e.Struck(number, seat, _, result):
            countered = list(fight.countered)
            if result == "countered":
                countered.remove(seat)
            return replace(fight, struck=(*fight.struck, number), countered=tuple(countered))
        case e.RoundEnded():
            return replace(
                fight, round=fight.round + 1, acted=(), struck=(), sharing=(), countered=()
            )


def released(fight: Fight, seat: int) -> Fight:
    """A grinder who falls holds nothing."""
    enemies = tuple(replace(enemy, binders=without(enemy.binders, seat)) for enemy in fight.enemies)
    return replace(fight, enemies=enemies, standing=without(fight.standing, seat))
