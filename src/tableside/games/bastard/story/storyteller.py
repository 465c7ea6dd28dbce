"""The fiction that goes with each move."""

import re
from collections.abc import Iterator

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Save, Task
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.rules.tasks import Bet, Throw, throws_at_once
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.parts import (
    LINES,
    attempt,
    part,
    slots_of,
    way_of,
    ways_in_play,
)
from tableside.kit import Event, Line, Move, story
from tableside.kit.story import Voice
from tableside.kit.text import series

_LAST_QUESTION = re.compile(r"(^|(?<=[.!?”]) )[^.!?]*\?$")


class Storyteller(story.Storyteller):
    adventure_type = Adventure

    def slots(self, state: State) -> dict[str, str]:
        board = state.board
        return {"crew": series(board.handle(m.seat) for m in board.alive()) or "the crew"}

    def narrate(self, view: View, move: Move, voice: Voice) -> str:
        """A bot says nothing yet: its part is told whole, once its dice are down."""
        board, seat = view.board, view.seat
        if not (seat and board.is_person(seat) and _tells_attempt(board, seat, move)):
            return ""
        foe = move.target if isinstance(move, Act) else 0
        return attempt(way_of(board, view.ways, seat), voice, slots_of(board, seat, foe))

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        if isinstance(event, e.Threw):
            yield from (Line(text, "story") for text in _parts_played(after, event.seat, voice))
        for teller in (_outcome, _of_magic, _rescue, _in_fight, _of_harm):
            if text := teller(before, event, voice):
                yield Line(text, "story")
        if voice.lessons and (moments := _moments(before.board, event)):
            yield voice.teach(*moments)


def _tells_attempt(board: Board, seat: int, move: Move) -> bool:
    """Only if nobody else's words can come between the attempt and what comes of it."""
    match move, board.roll:
        case Act(action="attack"), _:
            return True
        case Throw(), Task() as task if not board.fight:
            return not _waits_for_leader(task, seat)
        case Bet(), Task() as task if not board.fight:
            is_next = throws_at_once(board, task, seat) and not _waits_for_leader(task, seat)
            return is_next or not task.efforts
    return False


def _waits_for_leader(task: Task, seat: int) -> bool:
    """The leader's part is told first, whoever throws first."""
    return any(x.seat == task.lead != seat and x.dice is None for x in task.efforts)


def _outcome(state: State, event: Event, voice: Voice) -> str:
    """How a challenge came out."""
    board = state.board
    match event, board.roll:
        case e.Chose(chosen), _ if state.met and (choice := state.planned(state.met[-1])):
            return voice.fill(next((x.text for x in choice.options if x.name == chosen), ""))
        case e.Breezed(title, subject), _ if not board.fight:
            return _breezed(state, title, subject, voice)
        case e.RollSettled(False), Task(vital=True, retries=None, combat=False):
            return voice.say(LINES, ["again"])
        case e.RollSettled(won), Task(purpose="task" | "salvage") as task:
            return _result(state, task.title, won, [task.lead] if task.lead else [], voice)
        case e.RollSettled(won, failed), Save(purpose="challenge") as save:
            seats = list(failed) or [effort.seat for effort in save.efforts]
            return _result(state, save.title, won, seats, voice)
        case e.FightEnded(won), _:
            return _result(state, board.this_fight.title, won, [], voice)
    return ""


def _result(state: State, title: str, won: bool, seats: list[int], voice: Voice) -> str:
    """With no words written for it, the bare result is still part of the story."""
    board, challenge = state.board, state.planned(title)
    who = series(map(board.handle, seats or [member.seat for member in board.alive()]))
    written = challenge and (challenge.success if won else challenge.failure)
    if written:
        return voice.fill(written, who=who)
    kind = "save" if isinstance(board.roll, Save) else "task" if seats else "other"
    return voice.stock(LINES, [f"{kind}_{'won' if won else 'lost'}"], who=who, title=title)


def _breezed(state: State, title: str, subject: str, voice: Voice) -> str:
    """Nobody is asked anything, and whoever planned for it has the credit."""
    board, challenge = state.board, state.planned(title)
    ready = [member.seat for member in board.members if member.able and subject in member.statics]
    seat = (ready or board.able())[0]
    slots = slots_of(board, seat)
    way = challenge.ways[0] if challenge and challenge.ways else None
    told = (
        _LAST_QUESTION.sub("", challenge.text) if challenge else "",
        part(board, seat, way, True, voice, slots) or voice.say(LINES, ["breezed"], **slots),
        _result(state, title, True, [seat], voice),
    )
    return " ".join(filter(None, told))


def _open_task(board: Board) -> Task | None:
    task = board.roll
    return task if isinstance(task, Task) and task.purpose in ("task", "salvage") else None


def _parts_played(state: State, thrower: int, voice: Voice) -> Iterator[str]:
    """If the dice are all down and fall short, the last part told is where it goes wrong."""
    board, task = state.board, _open_task(state.board)
    if not task or _waits_for_leader(task, thrower):
        return
    thrown = [effort for effort in task.efforts if effort.dice is not None]
    is_short = len(thrown) == len(task.efforts) and task.successes < difficulty(board, task)
    due = thrown if thrower == task.lead else [board.effort_at(thrower)]
    for effort in due:
        seat, slots = effort.seat, slots_of(board, effort.seat)
        well = bool(effort.score) and not (is_short and effort is due[-1])
        way = None if board.fight else way_of(board, ways_in_play(state), seat)
        if told := part(board, seat, way, well, voice, slots):
            yield told
        elif not (voice.narrated and seat == thrower):
            facts = ["helped" if well else "slipped", task.subject, task.pool]
            yield voice.stock(LINES, facts, **slots)


def _of_magic(state: State, event: Event, voice: Voice) -> str:
    """A spell or a wonder that comes off is told in its own words, where it has any."""
    board, task = state.board, state.board.roll
    if not (isinstance(event, e.RollSettled) and isinstance(task, Task) and task.lead):
        return ""
    if task.purpose not in ("spell", "pray"):
        return ""
    slots, grinder = slots_of(board, task.lead), board.at(task.lead).grinder
    if not event.success:
        return voice.stock(LINES, ["miscast" if task.purpose == "spell" else "unanswered"], **slots)
    told = voice.stock(LINES, ["cast" if task.purpose == "spell" else "answered"], **slots)
    known = grinder.spells if task.purpose == "spell" else grinder.wonders
    own = next((x.text for x in known if task.working and x.name == task.working.name), "")
    return f"{told} {voice.once(own, **slots)}".strip()


def _rescue(state: State, event: Event, voice: Voice) -> str:
    """Luck or owing buys the success that turns a task."""
    board, task = state.board, _open_task(state.board)
    if not (task and isinstance(event, e.Bought) and not event.kept):
        return ""
    if task.successes + 1 != difficulty(board, task):
        return ""
    return voice.say(LINES, ["owed" if event.owed else "luck"], **slots_of(board, event.seat))


def _in_fight(state: State, event: Event, voice: Voice) -> str:
    board, fight = state.board, state.board.fight
    if not fight:
        return ""
    match event, board.roll:
        case e.RollSettled(False), Task(purpose="attack", lead=int(seat), target=foe):
            return _blow(state, seat, foe, "missed", voice)
        case e.FoeHurt(seat, foe, _, ()), _:
            return voice.stock(LINES, ["repelled"], **slots_of(board, seat, foe))
        case e.FoeHurt(seat, foe, damage), _ if fight.blow:  # These lines are about weapons.
            how = "felled" if damage >= fight.enemy(foe).health else "hit"
            return _blow(state, seat, foe, how, voice)
        case e.Struck(foe, seat, _, "hit" | "countered" as how), _:
            facts = ["struck" if how == "hit" else how]
            return voice.say(LINES, facts, **slots_of(board, seat, foe))
    return ""


def _blow(state: State, seat: int, foe: int, how: str, voice: Voice) -> str:
    board, slots = state.board, slots_of(state.board, seat, foe)
    way = way_of(board, ways_in_play(state), seat)
    if not (told := part(board, seat, way, how != "missed", voice, slots)):
        return voice.say(LINES, [how], **slots)
    return f"{told} {voice.say(LINES, ['falls'], **slots)}".strip() if how == "felled" else told


def _of_harm(state: State, event: Event, voice: Voice) -> str:
    board = state.board
    match event:
        case e.ConditionSet(seat, condition):
            is_saved = condition == "out" and board.at(seat).condition == "dying"
            return voice.say(LINES, ["saved" if is_saved else condition], who=board.handle(seat))
        case e.GrinderArrived(_, grinder) if board.in_session and board.heists:
            return voice.stock(LINES, ["joined"], who=grinder.name)
        case e.HeistEnded(won) if state.plot.scene is None:
            return voice.stock(LINES, ["heist_won" if won else "heist_lost"])
    return ""


def _moments(board: Board, event: Event) -> list[str]:
    """For an adventure's lessons, which are for people."""
    match event:
        case e.Briefed():
            return ["planning"]
        case e.RolledIn(seat) if board.is_person(seat):
            return ["rolled_in"]
        case e.RollOpened(Task(purpose="task" | "salvage") as task):
            return [task.purpose, *["vital"] * task.vital]
        case e.RollOpened(Save()):
            return ["save"]
        case e.Threw(seat, dice, _, lost) if board.is_person(seat) and dice and dice[0].sides == 6:
            return [*["six"] * any(die.shows == 6 for die in dice), *["one"] * lost]
    return _MOMENTS.get(type(event), [])


_MOMENTS: dict[type[Event], list[str]] = {
    e.FightBegan: ["fight"],
    e.ChoiceOpened: ["choice"],
    e.Breezed: ["breezed"],
    e.ThreatSpent: ["threat"],
    story.plotting.SceneClosed: ["leg_over"],
}
