"""The Skipper opens a challenge: a planned one, an improvised one, a retry, or help for the dying."""

from collections.abc import Iterable

from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard.analysis.difficulty import Scales
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.checks import require_lull, require_peace, require_skipper
from tableside.games.bastard.rules.fights import fight_for
from tableside.games.bastard.rules.harm import dying_at
from tableside.games.bastard.rules.mustering import Listed, mustered
from tableside.games.bastard.rules.saves import open_save, save_for
from tableside.games.bastard.rules.setbacks import looks_lost
from tableside.games.bastard.rules.subjects import known_subject, new_subjects
from tableside.games.bastard.rules.tasks import open_task
from tableside.games.bastard.rules.threat import Threat, require_threat
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import Challenge, Title
from tableside.kit import Chance, Event, Malformed, Move, applies, present, require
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
        Call(self._among(view.left()), self.threat, self.seats).check(view)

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
        _failed_task(view.board)
        _asked(view.board)

    def check(self, view: View) -> None:
        require_threat(view.board, self.threat)

    @classmethod
    def candidates(cls, view: View) -> list["Retry"]:
        setback = view.board.setback
        return [cls()] if setback and setback.vital and setback.tries == 1 else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, failed = state.board, _failed_task(state.board)
        again = replace(failed, asked=_asked(board), efforts=(), lead=None, retries=failed.number)
        return open_task(
            board, replace(again, base=max(1, failed.base - failed.threat)), self.threat
        )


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
    board, scales = state.board, Scales.of(state, chance)
    asked, met = _asked(board, move.seats), e.Met(planned, challenge.text)
    cleared = [e.SetbackSet(None)] if board.setback else []
    if challenge.kind == "fight":
        fight = fight_for(challenge, asked if move.seats else (), chance)
        return [*cleared, met, e.FightBegan(scales.fight(fight))]
    if challenge.kind == "choice":
        return [*cleared, met, e.ChoiceOpened(tuple(each.name for each in challenge.options))]
    if challenge.kind == "save":
        save = scales.save(save_for(board, challenge, asked))
        return [*cleared, met, *open_save(save, move.threat)]
    typed = challenge.subject or ("salvage" if challenge.kind == "salvage" else "")
    task = Task(
        challenge.name,
        challenge.kind,
        challenge.pool,
        known_subject(board, typed) or typed,
        challenge.difficulty,
        asked,
        challenge.tags,
        target=challenge.parts if challenge.kind == "salvage" else 0,
        combat=bool(board.fight),
        harm=challenge.harm,
        vital=challenge.vital,
    )
    opened = open_task(board, scales.task(task), move.threat)
    if any(isinstance(event, e.Breezed) for event in opened):
        met = e.Met(planned)
    return [*cleared, met, *new_subjects(board, [typed] if typed else []), *opened]


@applies(e.Met)
def _met(state: State, event: e.Met) -> State:
    if not event.planned:
        return state
    seen = (*state.seen, event.planned)[-_REMEMBERED:]
    return replace(state, met=(*state.met, event.planned), seen=seen)


@applies(e.Breezed)
def _breezed(state: State, event: e.Breezed) -> State:
    return state.with_result(event.title, True)
