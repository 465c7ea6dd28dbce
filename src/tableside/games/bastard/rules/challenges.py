"""The Skipper opens a challenge: a planned one, an improvised one, a retry, or help for the dying."""

from collections.abc import Iterable

from tableside.games.bastard.analysis.difficulty import Scales
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.checks import named, require_lull, require_peace, require_skipper
from tableside.games.bastard.rules.harm import dying_at
from tableside.games.bastard.rules.listed_foes import Listed, with_listed_foes
from tableside.games.bastard.rules.meeting import (
    is_breezed,
    open_challenge,
    seats_asked,
    task_posed,
)
from tableside.games.bastard.rules.posing import task_by
from tableside.games.bastard.rules.setbacks import looks_lost
from tableside.games.bastard.rules.tasks import open_task
from tableside.games.bastard.rules.threat import Threat, require_threat
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import Challenge, Title
from tableside.games.bastard.story.outcomes import of_task
from tableside.kit import Chance, Event, Malformed, Move, present, replace, require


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
        return present(
            named(challenges, self.name), "No challenge of that name is still to be met."
        )

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        challenge = self._among(state.heist.challenges if state.heist else ())
        return open_challenge(state, challenge, self.threat, self.seats, chance, challenge.name)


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
        seats_asked(view.board)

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
        seats_asked(board, self.seats)
        require(not board.fight or kind in self.kinds(board), "Finish this fight first.")
        require(
            kind != "fight" or not self.threat, "In a fight, Threat is spent on a foe's damage."
        )
        require_threat(board, self.threat)

    def _named(self, at: View | State) -> Challenge:
        challenge = with_listed_foes(self.challenge, self.listed, at.packs)
        return challenge if challenge.name else replace(challenge, name=_usual_name(challenge))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return open_challenge(state, self._named(state), self.threat, self.seats, chance)


class Retry(Move, tag="retry"):
    threat: Threat = 0

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_peace(view.board)
        seats_asked(view.board, _failed_task(view.board).only)

    def check(self, view: View) -> None:
        require_threat(view.board, self.threat)

    @classmethod
    def candidates(cls, view: View) -> list["Retry"]:
        setback = view.board.setback
        return [cls()] if setback and setback.vital and setback.tries == 1 else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, failed = state.board, _failed_task(state.board)
        again = replace(
            failed, asked=seats_asked(board, failed.only), efforts=(), lead=None, posed=None
        )
        again = replace(again, base=max(1, failed.base - failed.threat), retries=failed.number)
        posed, challenge = failed.posed, state.planned(failed.title)
        if not (posed and challenge):
            return open_task(board, again, self.threat)
        again = task_by(again, replace(posed.plain, harder=-posed.deed.harder if posed.deed else 0))
        asked = task_posed(state, challenge, again, Scales.of(state, chance))
        # What came of the deed has been told, and it could not happen twice.
        others = tuple(offer for offer in asked.deeds if offer.number != posed.chosen)
        again = replace(again, posed=replace(asked, deeds=others))
        opened = open_task(board, again, self.threat)
        return [*opened, *(of_task(state, again, True) if is_breezed(opened) else [])]


class CallHelp(Move, tag="call_help"):
    seat: int

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_peace(view.board)

    def check(self, view: View) -> None:
        dying_at(view.board, self.seat)
        seats_asked(view.board)

    @classmethod
    def candidates(cls, view: View) -> list["CallHelp"]:
        return [cls(member.seat) for member in view.board.dying()]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, title = state.board, f"Help {state.board.handle(self.seat)}"
        return open_task(
            board, Task(title, "help", "brain", "", 1, seats_asked(board), target=self.seat)
        )


def _failed_task(board: Board) -> Task:
    failed = board.setback.retry if board.setback else None
    return present(failed, "There is no failed task to try again.")


def _usual_name(challenge: Challenge) -> str:
    names = {"save": "A close call", "fight": "Trouble", "salvage": "Salvage", "choice": "A choice"}
    return names.get(challenge.kind, f"A test of {challenge.subject or challenge.pool.title()}")
