"""A challenge becomes a choice, a fight, a save or a task, fitted to the level and asked as a question."""

from functools import partial
from itertools import takewhile

from tableside.games.bastard import events as e
from tableside.games.bastard.analysis.difficulty import Scales
from tableside.games.bastard.analysis.vital import EARNED, Approach
from tableside.games.bastard.rolls import Offer, Posed, Task
from tableside.games.bastard.rules.difficulty import save_difficulty
from tableside.games.bastard.rules.fights import fight_for
from tableside.games.bastard.rules.posing import pose
from tableside.games.bastard.rules.saves import open_save, save_for
from tableside.games.bastard.rules.subjects import known_subject, new_subjects
from tableside.games.bastard.rules.tasks import open_task
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.heists import Challenge, Deed
from tableside.games.bastard.story.outcomes import breezed, given_up, hanging_back
from tableside.kit import Chance, Event, applies, replace, require
from tableside.kit.story import plot_after


def seats_asked(board: Board, seats: tuple[int, ...] = ()) -> tuple[int, ...]:
    require(board.in_session, "Open a session first.")
    asked = tuple(seat for seat in board.able() if seat in seats or not seats)
    require(asked, "That needs a grinder who is awake, and has made the opening roll.")
    return asked


def open_challenge(
    state: State,
    challenge: Challenge,
    threat: int,
    seats: tuple[int, ...],
    chance: Chance,
    planned: str = "",
) -> list[Event]:
    before = [*given_up(state), *[e.SetbackSet(None)] * bool(state.board.setback)]
    state = replace(state, plot=plot_after(state.plot, before))
    board, scales = state.board, Scales.of(state, chance)
    asked = seats_asked(board, seats)
    only = asked if seats else ()
    if challenge.kind == "choice":
        posed = pose(state, challenge, lambda deed: Offer())
        posed = posed if planned else replace(posed, number=0)
        names = tuple(offer.text or offer.does for offer in posed.deeds)
        # In a heist that no checker has followed, every option can be closed.
        return [
            *before,
            e.Met(planned, posed.question),
            *[e.ChoiceOpened(names, posed)] * bool(names),
        ]
    if challenge.kind == "fight":
        posed = pose(state, challenge, partial(_attack_by, board))
        fight = scales.fight(fight_for(state, challenge, only, chance))
        fight = replace(fight, posed=posed if planned else None)
        opened: list[Event] = [e.FightBegan(fight), *hanging_back(fight)]
    elif challenge.kind == "save":
        save = scales.save(save_for(board, challenge, asked))
        posed = pose(state, challenge, partial(_save_by, challenge, scales, asked))
        opened = open_save(replace(save, posed=posed if planned else None), threat)
    else:
        task = _task_for(board, challenge, asked, only)
        task = scales.task(task, [_approach(board, challenge, task, x) for x in challenge.answers])
        heat = board.job.heat if board.job and task.purpose == "task" else 0
        task = replace(task, base=max(1, task.base + heat))
        posed = task_posed(state, challenge, task, scales)
        opened = open_task(board, replace(task, posed=posed if planned else None), threat)
    subjects = new_subjects(board, filter(None, [x.subject for x in (posed.plain, *posed.deeds)]))
    if is_breezed(opened):
        told = breezed(state, challenge, posed.plain.subject, posed.question)
        return [*before, e.Met(planned), *subjects, *opened, *told]
    return [*before, e.Met(planned, posed.question), *subjects, *opened]


def is_breezed(events: list[Event]) -> bool:
    return any(isinstance(event, e.Breezed) for event in events)


def _approach(board: Board, challenge: Challenge, task: Task, deed: Deed) -> Approach:
    harder = (deed.difficulty or challenge.difficulty) - challenge.difficulty
    tags = task.tags if deed.tags is None else deed.tags
    subject = _subject(board, deed.subject, task.subject)
    task = replace(task, pool=deed.pool or task.pool, subject=subject, tags=tags)
    return Approach(task, harder, EARNED if deed.when else 1)


def _subject(board: Board, typed: str | None, usual: str) -> str:
    subject = usual if typed is None else typed
    return known_subject(board, subject) or subject


def _task_for(
    board: Board, challenge: Challenge, asked: tuple[int, ...], only: tuple[int, ...]
) -> Task:
    is_salvage = challenge.kind == "salvage"
    return Task(
        challenge.name,
        "salvage" if is_salvage else "task",
        challenge.pool,
        _subject(board, challenge.subject or None, "salvage" * is_salvage),
        challenge.difficulty,
        asked,
        challenge.tags,
        target=challenge.parts * is_salvage,
        combat=bool(board.fight),
        harm=challenge.harm,
        vital=challenge.vital,
        only=only,
    )


def task_posed(state: State, challenge: Challenge, task: Task, scales: Scales) -> Posed:
    """A deed stays as much easier or harder as it is written, whatever the level."""

    def takes(deed: Deed) -> Offer:
        way = _approach(state.board, challenge, task, deed)
        return Offer(
            pool=way.task.pool,
            subject=way.task.subject,
            harder=max(way.harder, 1 - task.base),
            tags=way.task.tags,
            harm=task.harm if deed.harm is None else scales.bearable(deed.harm, task.asked),
        )

    return pose(state, challenge, takes)


def _save_by(challenge: Challenge, scales: Scales, asked: tuple[int, ...], deed: Deed) -> Offer:
    options, hard = scales.board.options, challenge.hard if deed.hard is None else deed.hard
    return Offer(
        save=deed.save or challenge.save,
        harder=save_difficulty(options, hard) - save_difficulty(options, challenge.hard),
        tags=challenge.tags if deed.tags is None else deed.tags,
        harm=scales.bearable(challenge.harm if deed.harm is None else deed.harm, asked),
    )


def _attack_by(board: Board, deed: Deed) -> Offer:
    subject, harder = _subject(board, deed.subject, "fighting"), deed.difficulty or 0
    return Offer(pool=deed.pool or "brawn", subject=subject, harder=harder, tags=deed.tags or ())


@applies(e.Met)
def _met(state: State, event: e.Met) -> State:
    if not event.planned:
        return state
    challenges = state.heist.challenges if state.heist else ()
    earlier = takewhile(lambda each: each.name != event.planned, challenges)
    skipped = [each.name for each in earlier if not each.is_on_route(state.plot.facts)]
    state = replace(state, skipped=tuple(dict.fromkeys((*state.skipped, *skipped))))
    return replace(state, met=(*state.met, event.planned), met_in_all=state.met_in_all + 1)


@applies(e.Breezed)
def _breezed(state: State, event: e.Breezed) -> State:
    return state.with_result(event.title, True)
