"""The Skipper opens challenges, and answers what players ask for."""

from msgspec.structs import replace

from tableside.games.bastard import dice, fighting, outcomes, targets, wishes
from tableside.games.bastard import events as e
from tableside.games.bastard import moves as m
from tableside.games.bastard.checks import (
    known_subject,
    living,
    require_lull,
    require_peace,
    spend_threat,
)
from tableside.games.bastard.heists import Challenge
from tableside.games.bastard.options import Options
from tableside.games.bastard.state import Board, Effort, Save, State, Task
from tableside.kit.chance import Chance
from tableside.kit.refusal import no_faults, present, require
from tableside.kit.text import count, fold


def decide(state: State, seat: int, move: m.CallMove, chance: Chance) -> list[e.Event]:
    board = state.board
    match move:
        case m.Ask(wish):
            return wishes.ask(board, seat, wish)
        case m.Deny():
            wishes.pending(board, move.seat)
            return [e.WishSet(move.seat, None, denied=True)]
        case m.Allow():
            require_lull(board)
            wish = wishes.pending(board, move.seat)
            if wish.purpose == "rest":
                return [e.WishSet(move.seat, None), *_rest(board, chance)]
            task, price = wishes.task_for(board, move.seat, wish, move.difficulty)
            task = replace(task, tags=tuple(dict.fromkeys(task.tags + move.tags)))
            acted = [e.Acted(move.seat)] if board.fight else []
            return [
                e.WishSet(move.seat, None),
                *price,
                *acted,
                *open_task(board, task, move.threat),
            ]
        case m.Meet():
            require(board.job and board.job.going, "Planned challenges come after the go.")
            unmet = [
                c
                for c in (state.heist.challenges if state.heist else ())
                if c.name not in state.met
            ]
            found = next((c for c in unmet if fold(c.name) == fold(move.name)), None)
            challenge = present(found, "No challenge of that name is still to be met.")
            return _open(board, challenge, move, chance, challenge.name)
        case m.Call(challenge):
            challenge = replace(challenge, name=challenge.name or _usual_name(challenge))
            no_faults(challenge.faults("challenge"))
            return _open(board, challenge, move, chance, "")
        case m.CallHelp():
            require_peace(board)
            member = living(board, move.seat)
            require(member.condition == "dying", f"{member.name} is not dying.")
            task = Task(f"Help {member.name}", "help", "brain", "", 1, _asked(board, ()))
            return open_task(board, replace(task, target=move.seat), 0)
        case m.Retry():
            require_peace(board)
            failed = present(
                board.setback.retry if board.setback else None,
                "There is no failed task to try again.",
            )
            base, asked = max(1, failed.base - failed.threat), _asked(board, ())
            again = replace(failed, base=base, asked=asked, efforts=(), lead=None)
            return open_task(board, again, move.threat)
        case m.Hurt():
            require_lull(board)
            require(move.seats, "Say who is hurt.")
            hurt = [living(board, each) for each in dict.fromkeys(move.seats)]
            events = [
                event
                for one in hurt
                for event in outcomes.harm(one, dice.plain(chance, 1, move.sides), chance)
            ]
            return events + (
                [e.SetbackSet(replace(board.setback, harm=0))] if board.setback else []
            )
        case m.Rest():
            return _rest(board, chance)


def open_task(board: Board, task: Task, threat: int) -> list[e.Event]:
    spent = spend_threat(board, threat)
    task = replace(task, base=task.base + threat, threat=threat, number=board.rolls + 1)
    if task.subject and not targets.difficulty(board, task):
        return [*spent, e.Breezed(task.title, task.subject), *outcomes.reward(board, task)]
    return [*spent, e.RollOpened(task)]


def save_difficulty(options: Options, hard: bool) -> int:
    return (20 if options.saves == "d20" else 15) + 5 * hard


def _usual_name(challenge: Challenge) -> str:
    names = {"save": "A close call", "fight": "Trouble", "salvage": "Salvage"}
    return names.get(challenge.kind, f"A test of {challenge.subject or challenge.pool.title()}")


def _asked(board: Board, seats: tuple[int, ...]) -> tuple[int, ...]:
    require(board.in_session, "Open a session first.")
    asked = tuple(seat for seat in board.able() if seat in seats or not seats)
    require(asked, "That needs a grinder who is awake, and has made the opening roll.")
    return asked


def _open(
    board: Board, challenge: Challenge, move: m.Meet | m.Call, chance: Chance, planned: str
) -> list[e.Event]:
    require_lull(board)
    asked = _asked(board, move.seats)
    events: list[e.Event] = [e.SetbackSet(None)] if board.setback else []
    met = e.Met(planned, challenge.text)
    if challenge.kind == "fight":
        require(not board.fight, "Finish this fight first.")
        require(not move.threat, "In a fight, Threat is spent on a foe's damage.")
        return [*events, met, fighting.begin(challenge, chance)]
    if challenge.kind == "save":
        base = save_difficulty(board.options, challenge.hard) + move.threat
        save = Save(
            challenge.name, "challenge", challenge.save, base, tuple(map(Effort, asked)),
            challenge.tags, challenge.harm, challenge.vital, board.rolls + 1,
        )  # fmt: skip
        return [*events, met, *spend_threat(board, move.threat), e.RollOpened(save)]
    typed = challenge.subject or ("salvage" if challenge.kind == "salvage" else "")
    subject = known_subject(board, typed)
    task = Task(
        challenge.name, challenge.kind, challenge.pool, subject or typed, challenge.difficulty, asked, challenge.tags,
        target=challenge.parts if challenge.kind == "salvage" else 0,
        combat=bool(board.fight), harm=challenge.harm, vital=challenge.vital,
    )  # fmt: skip
    opened = open_task(board, task, move.threat)
    breezed = any(isinstance(event, e.Breezed) for event in opened)
    new = (
        [e.SubjectAdded(typed)]
        if typed and not subject and len(board.subjects) < wishes.MOST_SUBJECTS
        else []
    )
    return [*events, e.Met(planned) if breezed else met, *new, *opened]


def _rest(board: Board, chance: Chance) -> list[e.Event]:
    require_peace(board)
    require(board.members, "There is nobody to rest.")
    dying = sum(member.condition == "dying" for member in board.members)
    require(not dying, f"Nobody rests with {count(dying, 'grinder')} dying.")
    events: list[e.Event] = [e.Rested()]
    for member in board.members:
        if member.condition != "dead" and (wounds := member.grinder.health - member.health):
            d6 = dice.plain(chance, 1)
            events += [
                e.Rolled(member.seat, "healing", d6),
                e.Changed(member.seat, health=min(wounds, dice.total(d6))),
            ]
    return events
