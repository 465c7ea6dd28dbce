"""How each event changes the roll, or the fight, in play."""

from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard import targets
from tableside.games.bastard.state import Board, Effort, Fight, Result, Save, Task
from tableside.kit.records import put, without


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


def settled(board: Board) -> Board:
    """The roll ends, and its result stays in sight. Out of a fight, onlookers see it too."""
    roll, own = board.roll, dict[int, Result]()
    assert roll
    if isinstance(roll, Task):
        dice = tuple(die for effort in roll.efforts for die in effort.dice or ())
        results = [
            Result(roll.title, dice, targets.successes(roll), targets.difficulty(board, roll))
        ]
        thrown = {} if roll.combat else {member.seat: () for member in board.members}
        for seat, faces in (thrown | {x.seat: x.dice or () for x in roll.efforts}).items():
            own[seat] = replace(results[0], dice=faces)
    else:
        results = []
        for effort in roll.efforts:
            if effort.dice is not None:
                grinder = board.at(effort.seat).grinder
                needed = targets.save_target(grinder, roll)
                own[effort.seat] = Result(roll.title, effort.dice, effort.score, needed)
                results.append(replace(own[effort.seat], title=grinder.name))
    return _showing(replace(board, roll=None, results=tuple(results)), own)


def dealt(board: Board, event: e.FoeHurt) -> Board:
    assert board.fight
    title = f"Damage to {board.fight.enemies[event.foe - 1].foe.name}"
    result = Result(title, event.dice, event.damage)
    return _showing(replace(board, results=(result,)), {event.seat: result})


def suffered(board: Board, seat: int, harm: int) -> Board:
    last = board.at(seat).result
    return _showing(board, {seat: replace(last, harm=last.harm + harm)}) if last else board


def _showing(board: Board, own: dict[int, Result]) -> Board:
    members = (replace(m, result=own[m.seat]) if m.seat in own else m for m in board.members)
    return replace(board, members=tuple(members))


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
