"""The Skipper opens a challenge: a planned one, an improvised one, a retry, or help for the dying."""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard.analysis.difficulty import Scales
from tableside.games.bastard.analysis.vital import EARNED, Approach
from tableside.games.bastard.rolls import Offer, Posed, Task
from tableside.games.bastard.rules.checks import require_lull, require_peace, require_skipper
from tableside.games.bastard.rules.difficulty import save_difficulty
from tableside.games.bastard.rules.fights import fight_for
from tableside.games.bastard.rules.harm import dying_at
from tableside.games.bastard.rules.mustering import Listed, mustered
from tableside.games.bastard.rules.posing import pose, task_by
from tableside.games.bastard.rules.saves import open_save, save_for
from tableside.games.bastard.rules.setbacks import looks_lost
from tableside.games.bastard.rules.subjects import known_subject, new_subjects
from tableside.games.bastard.rules.tasks import open_task
from tableside.games.bastard.rules.threat import Threat, require_threat
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import Challenge, Deed, Title
from tableside.games.bastard.story.outcomes import breezed, given_up, hanging_back, of_task
from tableside.kit import Chance, Event, Malformed, Move, applies, present, require
from tableside.kit.story import plot_after
from tableside.kit.text import fold

_REMEMBERED = 60


class Meet(Move, tag="meet"):
    """Meet a planned challenge, by name."""

    name: Title
    threat: Threat = 0
    seats: tuple[int, ...] = ()

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require(view.board.job and view.board.job.going, "Planned challenges come after the go.")
        Call.check_moment(view)

    def check(self, view: View) -> None:
        Call(self._among(view.left()), self.threat, self.seats).check_numbers(view)

    @classmethod
    def candidates(cls, view: View) -> list["Meet"]:
        return [] if looks_lost(view.board) else [cls(each.name) for each in view.unmet()[:1]]

    def _among(self, challenges: Iterable[Challenge]) -> Challenge:
        name = fold(self.name)
        found = next((each for each in challenges if fold(each.name) == name), None)
        return present(found, "No challenge of that name is still to be met.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        challenge = self._among(state.heist.challenges if state.heist else ())
        return _open(state, challenge, self, chance, challenge.name)


class Call(Move, tag="call"):
    """An improvised challenge. `seats` limits who is asked."""

    challenge: Challenge
    threat: Threat = 0
    seats: tuple[int, ...] = ()
    listed: Listed = ()

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_lull(view.board)
        require(not view.board.options_open, "The crew has a choice to make first.")
        _asked(view.board)

    @staticmethod
    def kinds(board: Board) -> tuple[str, ...]:
        return ("task", "save", "salvage") if board.fight else ("task", "save", "fight", "salvage")

    def check(self, view: View) -> None:
        require(
            not self.challenge.deeds, "Write a challenge with deeds into the heist, and meet it."
        )
        self.check_numbers(view)

    def check_numbers(self, view: View) -> None:
        board, kind = view.board, self.challenge.kind
        if faults := self._named(view).faults("challenge"):
            raise Malformed("; ".join(map(str, faults)))
        _asked(board, self.seats)
        require(not board.fight or kind in self.kinds(board), "Finish this fight first.")
        require(
            kind != "fight" or not self.threat, "In a fight, Threat is spent on a foe's damage."
        )
        require_threat(board, self.threat)

    def _named(self, at: View | State) -> Challenge:
        challenge = mustered(self.challenge, self.listed, at.packs)
        return challenge if challenge.name else replace(challenge, name=_usual_name(challenge))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return _open(state, self._named(state), self, chance)


class Retry(Move, tag="retry"):
    threat: Threat = 0

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_peace(view.board)
        _asked(view.board, _failed_task(view.board).only)

    def check(self, view: View) -> None:
        require_threat(view.board, self.threat)

    @classmethod
    def candidates(cls, view: View) -> list["Retry"]:
        setback = view.board.setback
        return [cls()] if setback and setback.vital and setback.tries == 1 else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, failed = state.board, _failed_task(state.board)
        again = replace(failed, asked=_asked(board, failed.only), efforts=(), lead=None, posed=None)
        again = replace(again, base=max(1, failed.base - failed.threat), retries=failed.number)
        posed, challenge = failed.posed, state.planned(failed.title)
        if not (posed and challenge):
            return open_task(board, again, self.threat)
        again = task_by(again, replace(posed.plain, harder=-posed.deed.harder if posed.deed else 0))
        asked = _task_posed(state, challenge, again, Scales.of(state, chance))
        # What came of the deed has been told, and it could not happen twice.
        others = tuple(offer for offer in asked.deeds if offer.number != posed.chosen)
        again = replace(again, posed=replace(asked, deeds=others))
        opened = open_task(board, again, self.threat)
        return [*opened, *(of_task(state, again, True) if _is_breezed(opened) else [])]


class CallHelp(Move, tag="call_help"):
    seat: int

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_peace(view.board)

    def check(self, view: View) -> None:
        dying_at(view.board, self.seat)
        _asked(view.board)

    @classmethod
    def candidates(cls, view: View) -> list["CallHelp"]:
        return [cls(member.seat) for member in view.board.dying()]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, title = state.board, f"Help {state.board.handle(self.seat)}"
        return open_task(
            board, Task(title, "help", "brain", "", 1, _asked(board), target=self.seat)
        )


def _failed_task(board: Board) -> Task:
    failed = board.setback.retry if board.setback else None
    return present(failed, "There is no failed task to try again.")


def _usual_name(challenge: Challenge) -> str:
    names = {"save": "A close call", "fight": "Trouble", "salvage": "Salvage", "choice": "A choice"}
    return names.get(challenge.kind, f"A test of {challenge.subject or challenge.pool.title()}")


def _asked(board: Board, seats: tuple[int, ...] = ()) -> tuple[int, ...]:
    require(board.in_session, "Open a session first.")
    asked = tuple(seat for seat in board.able() if seat in seats or not seats)
    require(asked, "That needs a grinder who is awake, and has made the opening roll.")
    return asked


def _open(
    state: State, challenge: Challenge, move: Meet | Call, chance: Chance, planned: str = ""
) -> list[Event]:
    before = [*given_up(state), *[e.SetbackSet(None)] * bool(state.board.setback)]
    state = replace(state, plot=plot_after(state.plot, before))
    board, scales = state.board, Scales.of(state, chance)
    asked = _asked(board, move.seats)
    only = asked if move.seats else ()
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
        opened = open_save(replace(save, posed=posed if planned else None), move.threat)
    else:
        task = _task_for(board, challenge, asked, only)
        task = scales.task(task, [_approach(board, challenge, task, x) for x in challenge.answers])
        heat = board.job.heat if board.job and task.purpose == "task" else 0
        task = replace(task, base=max(1, task.base + heat))
        posed = _task_posed(state, challenge, task, scales)
        opened = open_task(board, replace(task, posed=posed if planned else None), move.threat)
    subjects = new_subjects(board, filter(None, [x.subject for x in (posed.plain, *posed.deeds)]))
    if _is_breezed(opened):
        told = breezed(state, challenge, posed.plain.subject, posed.question)
        return [*before, e.Met(planned), *subjects, *opened, *told]
    return [*before, e.Met(planned, posed.question), *subjects, *opened]


def _is_breezed(events: list[Event]) -> bool:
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


def _task_posed(state: State, challenge: Challenge, task: Task, scales: Scales) -> Posed:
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
    seen = (*state.seen, event.planned)[-_REMEMBERED:]
    return replace(state, met=(*state.met, event.planned), seen=seen)


@applies(e.Breezed)
def _breezed(state: State, event: e.Breezed) -> State:
    return state.with_result(event.title, True)
