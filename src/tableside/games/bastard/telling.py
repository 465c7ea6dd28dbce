"""The log's sentence for each event: who rolled, what for, and what changed."""

from collections.abc import Iterator

from tableside.games.bastard import dice, targets
from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board, Fight, Save, Task, Wish
from tableside.kit.lines import Face, Line
from tableside.kit.seating import name_of
from tableside.kit.text import count, series, signed


def tell(board: Board, event: e.Event) -> Iterator[Line]:
    if isinstance(event, e.MemberEvent | e.Rolled | e.WishSet):
        line = _about_grinder(board, event)
    elif board.roll and isinstance(event, e.RollEvent | e.RollSettled):
        line = _about_roll(board, board.roll, event)
    elif board.fight and isinstance(event, e.FightEvent | e.FightEnded):
        line = _about_fight(board, board.fight, event)
    else:
        yield from _about_crew(board, event)
        return
    if line:
        yield line


def wish_words(board: Board, wish: Wish) -> str:
    patient = board.member(wish.target)
    return {
        "task": f"try this: {wish.what}",
        "spell": f"cast {wish.what}",
        "make": f"Make {wish.what}, of level {wish.target}",
        "repel": "Repel the unholy",
        "activate": "Activate a shrine",
        "pray": f"Pray for {wish.what or 'a wonder'}, {wish.target} m from the shrine",
        "help": f"help {patient.name if patient else 'the dying'}",
        "shift": f"move a static to {wish.subject}",
        "rest": "rest",
    }[wish.purpose]


def _about_crew(board: Board, event: e.Event) -> Iterator[Line]:
    match event:
        case e.SessionOpened():
            yield Line(f"Session {board.sessions + 1}", "session")
        case e.Briefed(job):
            yield Line(job.name, "scene")
            if job.briefing:
                yield Line(job.briefing, "story")
            if job.rumours:
                yield Line(f"The word is to expect {series(job.rumours)}.")
        case e.Went():
            yield Line("Go! The heist is on.")
        case e.Met(text=text) if text:
            yield Line(text, "story")
        case e.Breezed(title, subject):
            yield Line(f"{title}: the crew's statics on {subject} see to it.", "good")
        case e.RollOpened(Task() as task) if task.purpose not in ("attack", "counter"):
            needed, about = (
                targets.difficulty(board, task),
                f", {task.subject}" * bool(task.subject),
            )
            eased = f", down from {task.base}" * (needed < task.base)
            yield Line(
                f"{task.title}: {task.pool.title()}{about}. Difficulty {needed}{eased}.", "cue"
            )
        case e.RollOpened(Save() as save):
            who = series(board.at(effort.seat).name for effort in save.efforts)
            yield Line(
                f"{save.title}: a {save.save.replace('_', ' ').title()} save for {who}, against {save.base}.",
                "cue",
            )
        case e.FightBegan(fight):
            foes = series(f"{enemy.foe.name} (Health {enemy.health})" for enemy in fight.enemies)
            yield Line(f"{fight.title}: a fight with {foes}.", "cue")
        case e.ThreatSpent(spent):
            yield Line(f"The Skipper spends {spent} Threat.", "bad")
        case e.PartsMoved(parts, takings):
            what = (
                f"The Fence gives {takings} for"
                if takings
                else "The stash gains"
                if parts > 0
                else "The stash gives up"
            )
            yield Line(f"{what} {count(abs(parts), 'part')}.")
        case e.SubjectAdded(subject):
            yield Line(f"There is a new subject: {subject}.")
        case e.CrewSet():
            yield Line("The group sheet has changed.")
        case e.ShrineLit():
            yield Line("The shrine is clean. It is a haven now.", "good")
        case e.Rested():
            yield Line("The crew rests. Pools and Affinity refill.")
        case e.HeistEnded(won, xp):
            yield Line(
                f"The crew pulls it off, for {xp} XP." if won else "The heist is lost.",
                "good" if won else "bad",
            )
        case e.SessionClosed(award, percent, xp, level, status):
            yield Line(
                f"The tally: Luck less Owed is {signed(board.balance)}, worth {signed(percent)}% on {award} XP. The crew earns {xp}, and has {board.xp + xp}."
                if award
                else f"The tally: the crew earns no XP, and has {board.xp}."
            )
            if level > board.level:
                yield Line(f"The crew reaches level {level}, with the status {status}.", "good")


def _about_grinder(board: Board, event: e.MemberEvent | e.Rolled | e.WishSet) -> Line | None:
    if isinstance(event, e.GrinderArrived):
        new = event.grinder
        return Line(
            f"{name_of(board.players, event.seat)} plays {new.name}, {new.breed} {new.dodge}."
        )
    member = board.at(event.seat)
    name = member.name
    match event:
        case e.Changed():
            changes = [
                f"{what.title()} {getattr(member, what)} → {getattr(member, what) + change}"
                for what in ("brawn", "brain", "health", "affinity", "luck", "owed")
                if (change := getattr(event, what))
            ] + [f"Threat {board.threat} → {board.threat + event.threat}"] * bool(event.threat)
            wakes = " They wake." * (
                member.condition != "awake" and member.health + event.health >= 1
            )
            return Line(f"{name}: {', '.join(changes)}.{wakes}") if changes else None
        case e.RolledIn(_, thrown):
            return Line(f"{name} makes the opening roll.", dice=thrown)
        case e.StaticsSet(_, statics):
            return Line(f"{name} has statics on {series(statics) or 'nothing'}.")
        case e.Rolled(_, what, thrown):
            if what == "harm":
                return Line(f"{name} takes {dice.total(thrown)} harm.", "bad", thrown)
            return Line(f"{name} heals.", "good", thrown)
        case e.ConditionSet(_, "out") if member.condition == "dying":
            return Line(f"{name} will live.", "good")
        case e.ConditionSet(_, condition):
            return Line(f"{name} is {'out cold' if condition == 'out' else condition}.", "bad")
        case e.WishSet(_, wish, denied):
            if wish:
                return Line(f"{name} asks to {wish_words(board, wish)}.")
            return Line(f"{name}'s request comes to nothing.") if denied else None
        case e.SheetChanged(_, new, "level", thrown):
            return Line(
                f"{name} is level {new.level}: Health {new.health}, Affinity {new.affinity}.",
                "good",
                thrown,
            )
        case e.SheetChanged(_, new, "fitting", thrown):
            shows = "It shows." if new.taint_shows else "It does not show."
            return Line(
                f"{name} is fitted with {new.modifications[-1].name}. Taint is {new.taint}. {shows}",
                dice=thrown,
            )
        case e.SheetChanged(_, new, "scar", thrown):
            return Line(f"{name} will have a scar on the {new.scars[-1]}.", "bad", thrown)
        case e.SheetChanged(_, new, why):
            return Line(
                f"{name} builds {new.gear[-1]}."
                if why == "machine"
                else f"{name}'s sheet has changed."
            )
    return None


def _about_roll(board: Board, roll: Task | Save, event: e.RollEvent | e.RollSettled) -> Line | None:
    if isinstance(event, e.RollSettled):
        if isinstance(roll, Task):
            tally = f"{targets.successes(roll)} of {targets.difficulty(board, roll)}"
            text = f"{'success' if event.success else 'failure'}, {tally}"
        else:
            failed = series(board.at(seat).name for seat in event.failed)
            text = f"failure for {failed}" if failed else "saved"
        return Line(f"{roll.title}: {text}.", "good" if event.success else "bad")
    name = board.at(event.seat).name
    match event:
        case e.Answered(_, bet) if (
            bet is not None and isinstance(roll, Task) and len(roll.asked) + len(roll.efforts) > 1
        ):
            return Line(
                f"{name} {'shares' if roll.efforts else 'bets'} {count(bet, 'die', 'dice')}."
            )
        case e.Threw(_, thrown, score) if isinstance(roll, Task):
            return Line(
                f"{name} rolls for “{roll.title}”: {count(score, 'success', 'successes')}.",
                dice=thrown,
            )
        case e.Threw(_, thrown, score) if isinstance(roll, Save):
            return Line(
                f"{name} totals {score}, and needs {targets.save_target(board.at(event.seat).grinder, roll)}.",
                dice=thrown,
            )
        case e.Bought(_, owed, score, kept, thrown):
            what = "to keep a die" if kept else f"for {score} more" if thrown else "for a success"
            return Line(f"{name} {'owes a die' if owed else 'spends Luck'} {what}.", dice=thrown)
    return None


def _about_fight(board: Board, fight: Fight, event: e.FightEvent | e.FightEnded) -> Line | None:
    def foe(number: int) -> str:
        return fight.enemies[number - 1].foe.name

    match event:
        case e.Acted(seat, leader) if leader:
            return Line(f"{board.at(seat).name} will share {board.at(leader).name}'s action.")
        case e.Gained(_, "counter", ward):
            return Line(f"The next hit on {board.at(ward).name} in this round is cancelled.")
        case e.Gained(seat, "cover"):
            return Line(f"{board.at(seat).name} is hidden.")
        case e.FoeHurt(seat, number, damage, thrown):
            left = fight.enemies[number - 1].health - damage
            what = f"deals {damage} to {foe(number)}, who {f'has {left} left' if left > 0 else 'drops'}"
            return Line(
                f"{board.at(seat).name} {what if thrown else 'drives off ' + foe(number)}.",
                "good",
                thrown,
            )
        case e.Bound(seat, number, held):
            what = f"binds {count(held, 'hit die', 'hit dice')} of" if held else "lets go of"
            return Line(f"{board.at(seat).name} {what} {foe(number)}.")
        case e.StandSet(seat, standing):
            return Line(f"{board.at(seat).name} {'makes a stand' if standing else 'gives ground'}.")
        case e.Struck(number, seat, d20, result):
            how = {"miss": "misses", "hit": "hits", "countered": "is countered"}[result]
            return Line(
                f"{foe(number)} goes for {board.at(seat).name}, and {how}.", dice=(Face(d20, 20),)
            )
        case e.RoundEnded():
            return Line(f"Round {fight.round + 1}.", "cue")
        case e.FightEnded(won):
            return Line(
                f"{fight.title}: the fight is {'won' if won else 'lost'}.", "good" if won else "bad"
            )
    return None
