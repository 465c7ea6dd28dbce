"""The log's sentences. They state what events recorded, and work no rule out again."""

from collections.abc import Iterator

from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board, Member, Request, Save, State, Task
from tableside.kit import Event, Face, Line, name_of
from tableside.kit.text import count, series, signed


def tell(state: State, event: Event) -> Iterator[Line]:
    board = state.board
    if isinstance(event, e.Briefed) and state.plot.scene is None:
        # A leg of an adventure has had its title and its opening.
        yield Line(event.job.name, "scene")
        if event.job.briefing:
            yield Line(event.job.briefing, "story")
    yield from _about_crew(board, event)
    line = _about_grinder(board, event) or _about_roll(board, event) or _about_fight(board, event)
    if line:
        yield line


def request_words(board: Board, request: Request) -> str:
    patient = board.member(request.target)
    return {
        "task": f"try this: {request.what}",
        "spell": f"cast {request.what}",
        "make": f"Make {request.what}, of level {request.target}",
        "repel": "Repel the unholy",
        "activate": "Activate a shrine",
        "pray": f"Pray for {request.what or 'a wonder'}, {request.target} m from the shrine",
        "help": f"help {board.handle(patient.seat) if patient else 'the dying'}",
        "shift": f"move a static to {request.subject}",
        "rest": "rest",
    }[request.purpose]


def _about_crew(board: Board, event: Event) -> Iterator[Line]:
    match event:
        case e.SessionOpened():
            yield Line(f"Session {board.sessions + 1}", "session")
        case e.Briefed(job) if job.rumours:
            yield Line(f"The word is to expect {series(job.rumours)}.")
        case e.Rebriefed(name, briefing, rumours) if board.job:
            if name != board.job.name:
                yield Line(f"The heist is now called {name}.")
            if briefing and briefing != board.job.briefing:
                yield Line(briefing, "story")
            if rumours and rumours != board.job.rumours:
                yield Line(f"The word is now to expect {series(rumours)}.")
        case e.Went():
            yield Line("Go! The heist is on.")
        case e.Met(text=text) if text:
            yield Line(text, "story")
        case e.Chose(option):
            yield Line(f"You choose: {option}")
        case e.ThreatSpent(spent):
            yield Line(f"The Skipper spends {spent} Threat.", "bad")
        case e.PartsMoved(parts, takings) if takings:
            yield Line(f"The Fence gives {takings} for {count(-parts, 'part')}.")
        case e.PartsMoved(parts):
            yield Line(
                f"The stash {'gains' if parts > 0 else 'gives up'} {count(abs(parts), 'part')}."
            )
        case e.SubjectAdded(subject):
            yield Line(f"There is a new subject: {subject}.")
        case e.CrewSet():
            yield Line("The group sheet has changed.")
        case e.ShrineLit():
            yield Line("The shrine is clean. It is a haven now.", "good")
        case e.Rested():
            yield Line("The crew rests. Pools and Affinity refill.")
        case e.HeistEnded(True, xp):
            yield Line(f"The crew pulls it off, for {xp} XP.", "good")
        case e.HeistEnded():
            yield Line("The heist is lost.", "bad")
        case e.SessionClosed(award, percent, xp, level, status):
            yield Line(
                f"The tally: Luck less Owed is {signed(board.balance)}, worth {signed(percent)}% "
                f"on {award} XP. The crew earns {xp}, and has {board.xp + xp}."
                if award
                else f"The tally: the crew earns no XP, and has {board.xp}."
            )
            if level > board.level:
                yield Line(f"The crew reaches level {level}, with the status {status}.", "good")


def _about_grinder(board: Board, event: Event) -> Line | None:
    if isinstance(event, e.GrinderArrived):
        new, player = event.grinder, name_of(board.players, event.seat)
        return Line(f"{player} plays {new.name}, {new.breed} {new.dodge}.")
    if not (member := board.member(getattr(event, "seat", None))):
        return None
    name = board.handle(member.seat)
    match event:
        case e.Changed():
            return _changes(board, member, event)
        case e.RolledIn(_, thrown):
            return Line(f"{name} makes the opening roll.", dice=thrown)
        case e.StaticsSet(_, statics):
            return Line(f"{name} has statics on {series(statics) or 'nothing'}.")
        case e.Rolled(_, "harm", thrown):
            return Line(f"{name} takes {sum(die.shows for die in thrown)} harm.", "bad", thrown)
        case e.Rolled(_, _, thrown):
            return Line(f"{name} heals.", "good", thrown)
        case e.ConditionSet(_, "out") if member.condition == "dying":
            return Line(f"{name} will live.", "good")
        case e.ConditionSet(_, condition):
            return Line(f"{name} is {'out cold' if condition == 'out' else condition}.", "bad")
        case e.Requested(_, request) if request:
            return Line(f"{name} asks to {request_words(board, request)}.")
        case e.Requested(denied=True):
            return Line(f"{name}'s request comes to nothing.")
        case e.SheetChanged(_, new, "level", thrown):
            vitals = f"Health {new.health}, Affinity {new.affinity}"
            return Line(f"{name} is level {new.level}: {vitals}.", "good", thrown)
        case e.SheetChanged(_, new, "fitting", thrown):
            taint = f"Taint is {new.taint}. It {'shows' if new.taint_shows else 'does not show'}."
            return Line(f"{name} is fitted with {new.modifications[-1].name}. {taint}", dice=thrown)
        case e.SheetChanged(_, new, "scar", thrown):
            return Line(f"{name} will have a scar on the {new.scars[-1]}.", "bad", thrown)
        case e.SheetChanged(_, new, "machine"):
            return Line(f"{name} builds {new.gear[-1]}.")
        case e.SheetChanged():
            return Line(f"{name}'s sheet has changed.")
    return None


def _changes(board: Board, member: Member, event: e.Changed) -> Line | None:
    changes = [
        f"{what.title()} {getattr(member, what)} → {getattr(member, what) + change}"
        for what in ("brawn", "brain", "health", "affinity", "luck", "owed")
        if (change := getattr(event, what))
    ]
    if event.threat:
        changes.append(f"Threat {board.threat} → {board.threat + event.threat}")
    wakes = " They wake." * (member.condition != "awake" and member.health + event.health >= 1)
    return Line(f"{board.handle(member.seat)}: {', '.join(changes)}.{wakes}") if changes else None


def _about_roll(board: Board, event: Event) -> Line | None:
    match event, board.roll:
        case e.Breezed(title, subject), _:
            return Line(f"{title}: the crew's statics on {subject} see to it.", "good")
        case e.RollOpened(Task() as task, needed), _ if task.purpose not in ("attack", "counter"):
            about = f"{task.pool.title()}, {task.subject}" if task.subject else task.pool.title()
            return Line(f"{task.title}: {about}. Difficulty {_eased(task.base, needed)}.", "cue")
        case e.RollOpened(Save() as save), _:
            who = series(board.handle(effort.seat) for effort in save.efforts)
            kind = save.save.replace("_", " ").title()
            return Line(f"{save.title}: a {kind} save for {who}, against {save.base}.", "cue")
        case e.Answered(seat, int(bet)), Task() as task if len(task.asked) + len(task.efforts) > 1:
            does = "shares" if task.efforts else "bets"
            return Line(f"{board.handle(seat)} {does} {count(bet, 'die', 'dice')}.")
        case e.Threw(seat, thrown, score), Task(title):
            return Line(
                f"{board.handle(seat)} rolls for “{title}”: {_successes(score)}.", dice=thrown
            )
        case e.Threw(seat, thrown, score, needed=needed), _:
            needs = "" if needed is None else f", and needs {needed}"
            return Line(f"{board.handle(seat)} totals {score}{needs}.", dice=thrown)
        case e.Bought(seat, owed, score, kept, thrown), _:
            pays = "owes a die" if owed else "spends Luck"
            what = "to keep a die" if kept else f"for {score} more" if thrown else "for a success"
            return Line(f"{board.handle(seat)} {pays} {what}.", dice=thrown)
        case e.RollSettled(won, needed=needed), Task(title, successes=got):
            tally = f"with {_successes(got)}" if needed is None else f"{got} of {needed}"
            return Line(
                f"{title}: {'success' if won else 'failure'}, {tally}.", "good" if won else "bad"
            )
        case e.RollSettled(True), Save(title):
            return Line(f"{title}: saved.", "good")
        case e.RollSettled(_, failed), Save(title):
            return Line(f"{title}: failure for {series(board.handle(s) for s in failed)}.", "bad")
    return None


def _eased(base: int, needed: int | None) -> str:
    if needed is None:
        return f"{base}, before statics and traits"
    return f"{needed}, down from {base}" if needed < base else str(needed)


def _successes(number: int) -> str:
    return count(number, "success", "successes")


def _about_fight(board: Board, event: Event) -> Line | None:
    if isinstance(event, e.FightBegan):
        foes = series(f"{each.foe.name} (Health {each.health})" for each in event.fight.enemies)
        only = f", for {series(map(board.handle, event.fight.seats))}" if event.fight.seats else ""
        return Line(f"{event.fight.title}: a fight with {foes}{only}.", "cue")
    if not (fight := board.fight):
        return None
    match event:
        case e.Acted(seat, leader) if leader:
            return Line(f"{board.handle(seat)} will share {board.handle(leader)}'s action.")
        case e.Gained(_, "counter", ward):
            return Line(f"The next hit on {board.handle(ward)} in this round is cancelled.")
        case e.Gained(seat, "cover"):
            return Line(f"{board.handle(seat)} is hidden.")
        case e.FoeHurt(seat, number, _, ()):
            return Line(f"{board.handle(seat)} drives off {fight.enemy(number).foe.name}.", "good")
        case e.FoeHurt(seat, number, damage, thrown):
            enemy = fight.enemy(number)
            fate = f"has {enemy.health - damage} left" if enemy.health > damage else "drops"
            text = f"{board.handle(seat)} deals {damage} to {enemy.foe.name}, who {fate}."
            return Line(text, "good", thrown)
        case e.Bound(seat, number, held):
            what = f"binds {count(held, 'hit die', 'hit dice')} of" if held else "lets go of"
            return Line(f"{board.handle(seat)} {what} {fight.enemy(number).foe.name}.")
        case e.StandSet(seat, standing):
            return Line(f"{board.handle(seat)} {'makes a stand' if standing else 'gives ground'}.")
        case e.Struck(number, seat, d20, result):
            how = {"miss": "misses", "hit": "hits", "countered": "is countered"}[result]
            text = f"{fight.enemy(number).foe.name} goes for {board.handle(seat)}, and {how}."
            return Line(text, dice=(Face(d20, 20),))
        case e.RoundEnded():
            return Line(f"Round {fight.round + 1}.", "cue")
        case e.FightEnded(True):
            return Line(f"{fight.title}: the fight is won.", "good")
        case e.FightEnded():
            return Line(f"{fight.title}: the fight is lost.", "bad")
    return None
