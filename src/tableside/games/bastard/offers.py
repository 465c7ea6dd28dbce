"""The moves that a seat can send as they stand."""

from tableside.games.bastard import fighting, rolling, targets, wishes
from tableside.games.bastard import moves as m
from tableside.games.bastard.heists import Challenge
from tableside.games.bastard.kinds import DODGES, SAVES
from tableside.games.bastard.state import Board, Fight, Member, Save, Task, View, Wish
from tableside.kit.seating import GM, bot_gm
from tableside.kit.text import fold


def offers(view: View) -> list[m.Move]:
    if view.seat is None:
        return []
    if view.seat == GM:
        return _for_skipper(view)
    board, member = view.board, view.board.member(view.seat)
    if not member or member.condition == "dead":
        return [m.MakeGrinder()]
    found = _in_roll(board, board.roll, member) if board.roll else _between_rolls(board, member)
    return found + [m.PayOff()] * bool(member.luck and member.owed)


def unmet(view: View) -> list[Challenge]:
    return [c for c in (view.heist.challenges if view.heist else ()) if c.name not in view.met]


def suited_statics(board: Board, member: Member) -> tuple[str, ...]:
    """Rumoured subjects first, then those of the dodge, spread over what others have covered."""
    rumours = [fold(rumour) for rumour in board.job.rumours] if board.job else []
    suits, chosen = DODGES[member.grinder.dodge].suits, list[str]()

    def appeal(subject: str) -> float:
        covered = board.statics_on(subject) - member.statics.count(subject) + chosen.count(subject)
        return 3 * (fold(subject) in rumours) + (subject in suits) - 1.5 * covered

    for _ in range(member.grinder.statics):
        chosen.append(max(board.subjects, key=appeal))
    return tuple(chosen)


def _in_roll(board: Board, roll: Task | Save, member: Member) -> list[m.Move]:
    effort, number = rolling.effort_of(roll, member.seat), roll.number
    if isinstance(roll, Task) and member.seat in roll.asked:
        return [
            *(m.Bet(n, number) for n in range(targets.most_bet(member, roll), -1, -1)),
            m.StayOut(number),
        ]
    if not effort or effort.done:
        return []
    if effort.dice is None:
        early = isinstance(roll, Task) and roll.asked and roll.lead != member.seat
        return [] if early else [m.Throw(number)]
    return [m.Done(number), *rolling.spends(board, roll, effort)]


def _between_rolls(board: Board, member: Member) -> list[m.Move]:
    fight, found = board.fight, list[m.Move]()
    if fight and fight.blow:
        return [m.RollDamage()] * (fight.blow[0] == member.seat)
    if member.grinder.level < board.level:
        found += [
            m.LevelUp(save)
            for save in sorted(SAVES, key=lambda s: getattr(member.grinder.saves, s))
        ]
    if board.in_session and not member.rolled_in:
        found.append(m.OpeningRoll())
    if board.job and not member.ready:
        found.append(m.SetStatics(suited_statics(board, member)))
    if not board.in_session and not board.job and bot_gm(board.players) and not member.ready:
        found += [m.Ready(bool(board.heists)), m.Ready(not board.heists)]
    if (
        fight
        and member.seat in fighting.to_act(board, fight)
        and member.seat not in dict(board.wishes)
    ):
        found += _in_fight(board, fight, member)
    return found


def _in_fight(board: Board, fight: Fight, member: Member) -> list[m.Move]:
    seat, up = member.seat, fight.foes_up()
    found: list[m.Move] = [m.Act("attack", foe, member.brawn) for foe in up]
    found += [m.Act("counter", ward, member.brawn) for ward in board.able()]
    found += [m.Act("share", other) for other in fighting.to_act(board, fight) if other != seat]
    found.append(m.Act("wait"))
    for foe in up:
        most = fighting.can_bind(fight, member, foe)
        if most > fight.enemies[foe - 1].binders.count(seat):
            found.append(m.Bind(foe, most))
    if member.grinder.dodge == "Grunt" and member.grinder.level and seat not in fight.standing:
        found.append(m.MakeStand())
    asks = [
        *(Wish("help", target=other.seat) for other in board.members),
        *(Wish("repel", target=foe) for foe in up),
        *(Wish("spell", spell.name) for spell in member.grinder.spells),
    ]
    return found + [m.Ask(wish) for wish in asks if wishes.is_possible(board, seat, wish)]


def _for_skipper(view: View) -> list[m.Move]:
    board, fight, job, setback = view.board, view.board.fight, view.board.job, view.board.setback
    if board.roll or (fight and fight.blow) or not board.members:
        return []
    if board.wishes:
        seat, wish = board.wishes[0]
        return [m.Allow(seat, 3 if wish.purpose in ("task", "pray") else 2), m.Deny(seat)]
    if fight:
        striking = [] if fighting.to_act(board, fight) else fighting.to_strike(fight)
        return [
            m.Strike(foe, seat)
            for foe in striking
            for seat in fighting.victims(board, fight.enemies[foe - 1])
        ]
    found: list[m.Move] = []
    if (
        setback
        and setback.harm
        and (hurt := [s for s in setback.seats if board.at(s).condition != "dead"])
    ):
        found.append(m.Hurt(tuple(hurt), setback.harm))
    if board.able():
        found += [
            m.CallHelp(member.seat) for member in board.members if member.condition == "dying"
        ]
    if job and not board.in_session:
        return [*found, m.OpenSession()]
    if job and not job.going:
        return [*found, m.Go()]
    if job:
        lost = not board.able() or bool(setback and setback.vital)
        if board.able() and setback and setback.retry and setback.vital and setback.tries == 1:
            found.append(m.Retry())
        if not lost:
            found += [m.Meet(challenge.name) for challenge in unmet(view)[:1]]
        return [*found, m.EndHeist(not lost and not unmet(view))]
    briefs = [
        m.Brief("generated" if board.heists else "bundled"),
        m.Brief("bundled" if board.heists else "generated"),
    ]
    return [*found, *[m.CloseSession()] * bool(board.heists_this_session), *briefs]
