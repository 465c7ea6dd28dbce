"""Fights: each grinder acts, then each foe."""

from tableside.games.bastard import dice, outcomes, rolling, targets
from tableside.games.bastard import events as e
from tableside.games.bastard import moves as m
from tableside.games.bastard.checks import able, foe_up, living, require_lull, spend_threat
from tableside.games.bastard.heists import Challenge
from tableside.games.bastard.state import Board, Enemy, Fight, Member, Setback, Task
from tableside.kit.chance import Chance
from tableside.kit.refusal import present, require
from tableside.kit.text import count

TO_HIT = 20


def begin(challenge: Challenge, chance: Chance) -> e.Event:
    enemies = tuple(Enemy(foe, sum(chance.dice(foe.hit_dice, 8))) for foe in challenge.foes)
    return e.FightBegan(Fight(challenge.name, enemies, challenge.unaware, challenge.vital))


def decide(board: Board, seat: int, move: m.FightMove, chance: Chance) -> list[e.Event]:
    fight = present(board.fight, "There is no fight.")
    match move:
        case m.Act():
            return _act(board, fight, able(board, seat), move, chance)
        case m.RollDamage():
            require(fight.blow and fight.blow[0] == seat, "You have no damage to roll.")
            assert fight.blow
            grinder = board.at(seat).grinder
            heavy = grinder.weapon.two_handed and "Giant" in grinder.traits
            thrown = tuple(dice.echoing(chance, grinder.weapon.die, 1 + heavy))
            if grinder.dodge == "Trickster" and (
                seat in fight.hidden or (fight.unaware and fight.round == 1)
            ):
                thrown += dice.plain(chance, 1)
            return [e.FoeHurt(seat, fight.blow[1], dice.total(thrown), thrown)]
        case m.Bind():
            most = can_bind(fight, able(board, seat), foe_up(fight, move.foe))
            require(
                move.dice <= most, f"You can hold {count(most, 'hit die', 'hit dice')} of that foe."
            )
            require(
                move.dice != fight.enemies[move.foe - 1].binders.count(seat),
                "That changes nothing.",
            )
            return [e.Bound(seat, move.foe, move.dice)]
        case m.MakeStand(standing):
            require(able(board, seat).grinder.dodge == "Grunt", "Only a Grunt can Stand.")
            require(standing != (seat in fight.standing), "That changes nothing.")
            return [e.StandSet(seat, standing)]
        case m.Strike():
            return _strike(board, fight, move, chance)
        case m.EndFight(won):
            require_lull(board)
            return _end(fight, won)


def to_act(board: Board, fight: Fight) -> list[int]:
    return [seat for seat in board.able() if seat not in fight.acted]


def to_strike(fight: Fight) -> list[int]:
    return [number for number in fight.foes_up() if number not in fight.struck]


def sharers(board: Board, seat: int) -> list[int]:
    pairs = board.fight.sharing if board.fight else ()
    return [helper for helper, leader in pairs if leader == seat and board.at(helper).able]


def can_bind(fight: Fight, member: Member, number: int) -> int:
    """The most hit dice of this foe that a grinder could hold."""
    seat, enemy, grinder = member.seat, fight.enemies[number - 1], member.grinder
    strength = 1 + (grinder.level + 1) * (grinder.dodge == "Grunt")
    elsewhere = sum(
        fight.enemies[n - 1].binders.count(seat) for n in fight.foes_up() if n != number
    )
    free = enemy.foe.hit_dice - sum(other != seat for other in enemy.binders)
    return max(0, min(strength - elsewhere, free))


def victims(board: Board, enemy: Enemy) -> list[int]:
    if len(enemy.binders) >= enemy.foe.hit_dice:
        return sorted(set(enemy.binders))
    return [member.seat for member in board.members if member.condition != "dead"]


def armour_class(fight: Fight, member: Member) -> int:
    return member.grinder.ac - member.grinder.level * (member.seat in fight.standing)


def action_task(board: Board, fight: Fight, seat: int, move: m.Act) -> Task:
    asked, number = (seat, *sharers(board, seat)), board.rolls + 1
    if move.action == "attack":
        foe = fight.enemies[foe_up(fight, move.target) - 1].foe
        title, base = f"Attack {foe.name}", foe.difficulty
    else:
        title = f"Counter for {living(board, move.target).name}"
        base = max(fight.enemies[n - 1].foe.difficulty for n in fight.foes_up())
    return Task(
        title, "attack" if move.action == "attack" else "counter", "brawn", "fighting", base, asked,
        lead=seat, target=move.target, combat=True, number=number,
    )  # fmt: skip


def advance(board: Board, fight: Fight) -> list[e.Event]:
    if fight.blow:
        return []
    if not fight.foes_up() or not any(member.condition == "awake" for member in board.members):
        return _end(fight, not fight.foes_up())
    if to_act(board, fight) or to_strike(fight):
        return []
    return [e.RoundEnded(), *outcomes.death_saves(board)]


def _end(fight: Fight, won: bool) -> list[e.Event]:
    return [
        e.FightEnded(won),
        *([] if won else [e.SetbackSet(Setback(fight.title, vital=fight.vital))]),
    ]


def _act(board: Board, fight: Fight, member: Member, move: m.Act, chance: Chance) -> list[e.Event]:
    seat = member.seat
    require_lull(board)
    require(seat not in fight.acted, "You have acted in this round.")
    if move.action == "wait":
        return [e.Acted(seat)]
    if move.action == "share":
        require(
            move.target != seat and move.target in to_act(board, fight),
            "Share with someone who has yet to act.",
        )
        return [e.Acted(seat, move.target)]
    task = action_task(board, fight, seat, move)
    if not targets.difficulty(board, task):
        return [e.Acted(seat), e.Breezed(task.title, task.subject), *outcomes.reward(board, task)]
    return [e.Acted(seat), e.RollOpened(task), *rolling.bet(board, task, seat, move.dice, chance)]


def _strike(board: Board, fight: Fight, move: m.Strike, chance: Chance) -> list[e.Event]:
    require_lull(board)
    require(not to_act(board, fight), "The grinders act first.")
    require(foe_up(fight, move.foe) in to_strike(fight), "That foe has had its turn.")
    enemy, member = fight.enemies[move.foe - 1], living(board, move.seat)
    require(
        move.seat in victims(board, enemy),
        f"{enemy.foe.name} is bound, and attacks only its binders.",
    )
    threat, d20 = spend_threat(board, move.threat), chance.die(20)
    if d20 + enemy.foe.hit_dice + armour_class(fight, member) < TO_HIT:
        return [e.Struck(move.foe, move.seat, d20, "miss")]
    if move.seat in fight.countered:
        return [e.Struck(move.foe, move.seat, d20, "countered")]
    thrown = dice.plain(chance, 1, enemy.foe.damage) + dice.plain(chance, move.threat)
    return [
        e.Struck(move.foe, move.seat, d20, "hit"),
        *threat,
        *outcomes.harm(member, thrown, chance),
    ]
