"""The log's sentences. They state what events recorded, and work no rule out again."""

from collections.abc import Iterator

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.telling_fights import about_fight
from tableside.games.bastard.story.telling_rolls import about_roll
from tableside.games.bastard.story.telling_time_off import about_time_off
from tableside.games.bastard.story.telling_wares import about_wares
from tableside.kit import Event, Line, name_of
from tableside.kit.text import count, series, signed


def tell(state: State, event: Event) -> Iterator[Line]:
    board = state.board
    if isinstance(event, e.Briefed) and state.plot.scene is None:
        # A leg of an adventure has had its title and its opening.
        yield Line(event.job.name, "scene")
        if event.job.briefing:
            yield Line(event.job.briefing, "story")
    yield from _about_crew(state, event)
    yield from about_wares(board, event)
    yield from about_time_off(board, event)
    line = _about_grinder(board, event) or about_roll(board, event) or about_fight(board, event)
    if line and isinstance(event, e.FightEnded):
        challenge = state.planned(board.this_fight.title)
        if not (challenge and challenge.outcome(event.won).is_told):
            line = Line(line.text, "story")  # With no words written for it, this is its story.
    if line:
        yield line


def request_words(board: Board, request: Request) -> str:
    patient = board.member(request.target)
    friend, fight = board.member(request.friend), board.fight
    on = f" on {board.handle(friend.seat)}" if friend else ""
    on = f" at {fight.name(request.foe)}" if fight and request.foe else on
    return {
        "task": f"try this: {request.what}",
        "spell": f"cast {request.what}{on}",
        "make": f"Make {request.what}, of level {request.target}",
        "repel": "Repel the unholy",
        "activate": "Activate a shrine",
        "pray": f"Pray for {request.what or 'a wonder'}{on}, {request.target} m from the shrine",
        "help": f"help {board.handle(patient.seat) if patient else 'the dying'}",
        "shift": f"move a static to {request.subject}",
        "rest": "rest",
    }[request.purpose]


def _about_crew(state: State, event: Event) -> Iterator[Line]:
    board, lost = state.board, "The heist" if state.plot.scene is None else "This leg"
    match event:
        case e.SessionOpened():
            yield Line(f"Session {board.sessions + 1}", "session")
        case e.Briefed(job) if job.rumours:
            yield Line(
                f"The word is to expect {series(job.rumours)}.",
                chip=f"Expect {series(job.rumours)}",
            )
        case e.Rebriefed(name, briefing, rumours) if board.job:
            if name != board.job.name:
                yield Line(f"The heist is now called {name}.", chip="A new name")
            if briefing and briefing != board.job.briefing:
                yield Line(briefing, "story")
            if rumours and set(rumours) != set(board.job.rumours):
                yield Line(
                    f"The word is now to expect {series(rumours)}.",
                    chip=f"Expect {series(rumours)}",
                )
        case e.Went():
            yield Line("Go! The heist is on.", chip="Go!")
        case e.Met(text=text) if text:
            yield Line(text, "story")
        case e.Chose(option):
            yield Line(f"You choose: {option}", chip=option)
        case e.ThreatSpent(spent):
            yield Line(
                f"The Skipper spends {spent} Threat.", "bad", chip=f"Skipper spends {spent} Threat"
            )
        case e.PartsMoved(parts, takings) if takings:
            yield Line(
                f"The Fence gives {takings} for {count(-parts, 'part')}.",
                chip=f"Fenced for {takings}",
            )
        case e.PartsMoved(parts):
            text = f"The stash {'gains' if parts > 0 else 'gives up'} {count(abs(parts), 'part')}."
            yield Line(text, chip=f"Parts {signed(parts)}")
        case e.SubjectAdded(subject):
            yield Line(f"There is a new subject: {subject}.", chip=f"New subject: {subject}")
        case e.CrewSet():
            yield Line("The group sheet has changed.", chip="Group sheet")
        case e.ShrineLit():
            yield Line("The shrine is clean. It is a haven now.", "good", chip="A haven")
        case e.Rested():
            yield Line("The crew rests. Pools and Affinity refill.", chip="A rest")
        case e.HeistEnded(True, xp):
            text = f"The crew pulls it off, for {xp} XP before the tally."
            yield Line(text, "good", moment="Pulled off", result=True)
        case e.HeistEnded():
            yield Line(f"{lost} is lost.", "bad", moment="Botched", result=True)
        case e.SessionClosed(award, percent, xp, level, status):
            yield Line(
                f"The tally: Luck less Owed is {signed(board.balance)}, worth {signed(percent)}% "
                f"on {award} XP. The crew earns {xp}, and has {board.xp + xp}."
                if award
                else f"The tally: the crew earns no XP, and has {board.xp}.",
                session="ends",
            )
            if level > board.level:
                text = f"The crew reaches level {level}, with the status {status}."
                yield Line(text, "good", moment=f"Level {level}")


def _about_grinder(board: Board, event: Event) -> Line | None:
    if isinstance(event, e.GrinderArrived):
        new, player = event.grinder, name_of(board.players, event.seat)
        who = f"{new.name}, {new.breed} {new.dodge}"
        return Line(f"{player} plays {who}.", chip=f"joins · {new.breed} {new.dodge}")
    if not (member := board.member(getattr(event, "seat", None))):
        return None
    name = board.handle(member.seat)
    match event:
        case e.Changed():
            return _changes(board, member, event)
        case e.RolledIn(_, thrown):
            return Line(f"{name} makes the opening roll.", dice=thrown, chip="Opening roll")
        case e.StaticsSet(_, statics):
            subjects = series(statics) or "nothing"
            return Line(f"{name} plans for {subjects}.", chip=f"plans for {subjects}")
        case e.Rolled(_, "harm", thrown):
            harm = f"{sum(die.shows for die in thrown)} harm"
            text, stays = f"{name} takes {harm}.", board.is_person(member.seat)
            return Line(
                text, "bad", thrown, chip=f"{name}: {harm}", stays=stays, befalls=member.seat
            )
        case e.Rolled(_, _, thrown):
            return Line(f"{name} heals.", "good", thrown, chip=f"{name} heals")
        case e.ConditionSet(_, "out") if member.condition == "dying":
            return Line(
                f"{name} is out cold, and no longer dying.", "good", moment="Pulled through"
            )
        case e.ConditionSet(_, condition):
            fate = "out cold" if condition == "out" else condition
            return Line(f"{name} is {fate}.", "bad", moment=fate.capitalize(), befalls=member.seat)
        case e.Requested(_, request) if request:
            return Line(f"{name} asks to {request_words(board, request)}.")
        case e.Requested(denied=True):
            return Line(f"{name}'s request comes to nothing.", chip="Request: no")
        case e.SheetChanged(_, new, "level", thrown):
            vitals = f"Health {new.health}, Affinity {new.affinity}"
            return Line(
                f"{name} is level {new.level}: {vitals}.",
                "good",
                thrown,
                chip=f"{name}: level {new.level}",
            )
        case e.SheetChanged(_, new, "fitting", thrown):
            taint = f"Taint is {new.taint}. It {'shows' if new.taint_shows else 'does not show'}."
            text = f"{name} is fitted with {new.modifications[-1].name}. {taint}"
            return Line(text, dice=thrown, chip=f"{name}: Taint {new.taint}")
        case e.SheetChanged(_, new, "scar", thrown):
            text = f"{name} will have a scar on the {new.scars[-1]}."
            return Line(text, "bad", thrown, moment="A scar", befalls=member.seat)
        case e.SheetChanged(_, new, "machine"):
            return Line(f"{name} builds {new.gear[-1]}.", chip=f"Built: {new.gear[-1]}")
        case e.SheetChanged():
            return Line(f"{name}'s sheet has changed.", chip=f"{name}'s sheet")
    return None


def _changes(board: Board, member: Member, event: e.Changed) -> Line | None:
    changes = [
        (what.title(), getattr(board if what == "threat" else member, what), change)
        for what in ("brawn", "brain", "health", "affinity", "luck", "owed", "threat")
        if (change := getattr(event, what))
    ]
    if not changes:
        return None
    text = ", ".join([f"{what} {was} → {was + change}" for what, was, change in changes])
    chip = ", ".join([f"{signed(change)} {what}" for what, _, change in changes])
    name = board.handle(member.seat)
    if member.condition != "awake" and member.health + event.health >= 1:
        return Line(f"{name}: {text}. They wake.", chip=f"{name} wakes")
    # A chip stands under whoever moved, and harm or healing is mostly someone else's doing.
    return Line(f"{name}: {text}.", chip=f"{name} {chip}" if event.health else chip)
