"""In a task, each grinder bets dice from a pool or stays out. A 6 brings Luck; a 1 costs a die."""

from tableside.games.bastard import events as e
from tableside.games.bastard.analysis.betting import backing
from tableside.games.bastard.characters.breeds import Dice
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Offer, Save, Task
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import AboutRoll, own_effort, require_same_roll, the_roll
from tableside.games.bastard.rules.difficulty import difficulty, handful, most_bet
from tableside.games.bastard.rules.gauges import pool_change
from tableside.games.bastard.rules.posing import (
    DeedNumber,
    chooser,
    chosen,
    offer_made,
    save_by,
    task_by,
    unanswered,
)
from tableside.games.bastard.rules.saves import throw_save
from tableside.games.bastard.rules.settling import reward
from tableside.games.bastard.rules.threat import spend_threat
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.outcomes import attempt
from tableside.kit import Chance, Event, Face, Move, Refusal, applies, replace, require
from tableside.kit.text import count


class Answer(Move):
    @classmethod
    def check_moment(cls, view: View) -> None:
        roll = the_roll(view.board)
        is_asked = isinstance(roll, Task) and view.seat in roll.asked
        require(is_asked, "It is too late to join this roll, or it is not yours.")


class Bet(Answer, tag="bet"):
    """Take a task on, or share it. The last to answer throws at once.

    With a `deed`, the bots answer in the same move. With none, the leader does something else.
    """

    dice: Dice
    roll: int | None = None
    deed: DeedNumber = None
    pool: Pool | None = None

    def in_own_words(self) -> "Bet":
        return replace(self, deed=0) if self.deed else self

    def offer(self, board: Board, seat: int | None) -> Offer | None:
        """What it chooses, if it is the first answer to a question."""
        return offer_made(board, seat, self.deed, self.pool, board.this_task.pool)

    def check(self, view: View) -> None:
        require_same_roll(view.board, self.roll)
        task, offer = view.board.this_task, self.offer(view.board, view.seat)
        task = task_by(task, offer) if offer else task
        require_dice(self.dice, most_bet(view.board.at(view.seat), task))

    @classmethod
    def offers(cls, view: View) -> list["Bet"]:
        board = view.board
        if not cls.is_open(view) or chooser(board) not in (None, view.seat):
            return []
        task, member, posed = board.this_task, board.at(view.seat), unanswered(board)
        deeds = [
            cls(number, task.number, offer.number, offer.pool)
            for offer in (posed.open_to(view.seat) if posed else ())
            for number in range(member.pool(offer.pool), -1, -1)
        ]
        return deeds + [cls(n, task.number) for n in range(most_bet(member, task), -1, -1)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board = state.board
        if not (offer := self.offer(board, seat)):
            return bet(board, board.this_task, seat, self.dice, chance)
        board = chosen(board, seat, offer)
        task = board.this_task
        told = attempt(state, task.title, offer.number, seat, is_retry=bool(task.retries))
        events = [e.DeedChosen(seat, offer), *told]
        task = task.answered(seat, self.dice)
        if self.deed is None or any(map(board.is_person, task.asked)):
            return [*events, *bet(board, board.this_task, seat, self.dice, chance)]
        events.append(e.Answered(seat, self.dice))
        for other, number in backing(board, task).items():
            events.append(e.Answered(other, number))
            task = task.answered(other, number)
        if difficulty(board, task):
            events += _throw(board, task, board.at(seat), self.dice, chance)
        return events


class StayOut(Answer, AboutRoll, tag="stay_out"):
    idle = True

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Answered(seat, None)]


class Throw(Move, tag="throw"):
    """The first throw of a save may pick its deed, for everyone."""

    roll: int | None = None
    deed: DeedNumber = None

    def in_own_words(self) -> "Throw":
        return replace(self, deed=0) if self.deed else self

    def offer(self, board: Board, seat: int | None) -> Offer | None:
        return offer_made(board, seat, self.deed)

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(own_effort(view).dice is None, "You have thrown already.")
        roll = view.board.roll
        is_early = isinstance(roll, Task) and roll.asked and roll.lead != view.seat
        require(not is_early, "Others may still share. Only the leader can throw early.")

    def check(self, view: View) -> None:
        require_same_roll(view.board, self.roll)
        self.offer(view.board, view.seat)

    @classmethod
    def candidates(cls, view: View) -> list["Throw"]:
        number, posed = view.board.this_roll.number, unanswered(view.board)
        if posed and chooser(view.board) != view.seat:
            return []
        return [
            *(cls(number, offer.number) for offer in (posed.deeds if posed else ())),
            cls(number),
        ]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, roll, member = state.board, state.board.this_roll, state.board.at(seat)
        if isinstance(roll, Save):
            if not (offer := self.offer(board, seat)):
                return [throw_save(board, roll, member, chance)]
            thrown = throw_save(board, save_by(roll, offer), member, chance)
            told = attempt(state, roll.title, offer.number, seat)
            return [e.DeedChosen(seat, offer), *told, thrown]
        too_late = [e.Answered(other, None) for other in roll.asked]
        return [*too_late, *_throw(board, roll, member, board.effort_at(seat).bet, chance)]


def open_task(board: Board, task: Task, threat: int = 0) -> list[Event]:
    """Statics may leave nothing to roll for. A deed must still be chosen, if there are any."""
    task = replace(task, base=task.base + threat, threat=threat, number=board.rolls + 1)
    needed = difficulty(board, task)
    if task.subject and not needed and not (task.posed and task.posed.is_open):
        return [*spend_threat(threat), e.Breezed(task.title, task.subject), *reward(board, task)]
    return [*spend_threat(threat), e.RollOpened(task, needed)]


def require_dice(wanted: int, most: int) -> None:
    if wanted > most:
        raise Refusal(f"You can bet at most {count(most, 'die', 'dice')}.")


def throws_at_once(board: Board, task: Task, seat: int) -> bool:
    return task.asked == (seat,) and difficulty(board, task, seat) > 0


def bet(board: Board, task: Task, seat: int, number: int, chance: Chance) -> list[Event]:
    events: list[Event] = [e.Answered(seat, number)]
    if task.purpose == "activate" and number:
        events.append(e.Changed(seat, affinity=-number))
    if throws_at_once(board, task, seat):
        events += _throw(board, task, board.at(seat), number, chance)
    return events


def costs_a_die(board: Board, die: Face) -> bool:
    return die.shows == 1 and (board.options.ones_cost == "all" or "pool" in die.marks)


def _throw(board: Board, task: Task, member: Member, number: int, chance: Chance) -> list[Event]:
    why = f"{board.handle(member.seat)}'s roll for “{task.title}”"
    thrown = dice.throw(chance, handful(member, task, number), why)
    lost = 0
    for at, die in enumerate(thrown):
        if costs_a_die(board, die) and lost < member.pool(task.pool):
            thrown[at], lost = replace(die, marks=(*die.marks, "lost")), lost + 1
    luck = sum(die.shows == 6 for die in thrown)
    threw = e.Threw(member.seat, tuple(thrown), sum("hit" in die.marks for die in thrown), lost)
    return [threw, *([pool_change(member.seat, task.pool, -lost, luck)] if lost or luck else [])]


@applies(e.RollOpened)
def _roll_opened(state: State, event: e.RollOpened) -> State:
    roll, due = event.roll, state.board.due_saves
    was_due = isinstance(roll, Save) and roll.purpose != "challenge"
    return state.with_board(roll=roll, rolls=roll.number, due_saves=due[1:] if was_due else due)


@applies(e.Answered)
def _answered(state: State, event: e.Answered) -> State:
    return state.with_board(roll=state.board.this_task.answered(event.seat, event.bet))


@applies(e.Threw)
def _threw(state: State, event: e.Threw) -> State:
    return state.with_effort(event.seat, dice=event.dice, score=event.score, lost=event.lost)
