"""Lines that a moment can do without. What comes of a deed is in `outcomes`."""

import re
from collections.abc import Iterator

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Save, Task
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.scene_problems import SceneProblems
from tableside.games.bastard.story.slots import LINES, called, slots_of
from tableside.kit import Event, Line, story
from tableside.kit.story import Voice
from tableside.kit.text import count, series


class Storyteller(story.Storyteller):
    adventure_type = Adventure
    scene_problems = SceneProblems()

    def slots(self, state: State) -> dict[str, str]:
        """An adventure's opening is told before everyone has a grinder."""
        plot = state.plot
        is_opening = plot.title and plot.scene is None and not plot.scenes_played
        return {"crew": "the crew" if is_opening else state.board.crew_names}

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        if voice.lessons and (moments := _moments(before.board, event)):
            yield voice.teach(*moments)
        for teller in (_unwritten, _helping, _of_magic, _rescue, _in_fight, _of_harm, _again):
            if text := teller(before, event, voice):
                yield Line(text, "story")


def _again(state: State, event: Event, voice: Voice) -> str:
    match event:
        case e.RollOpened(Task(vital=True, retries=int())):
            return voice.say(LINES, ["again"])
    return ""


def _unwritten(state: State, event: Event, voice: Voice) -> str:
    """With no words written for it, the bare result is still part of the story."""
    board = state.board
    match event, board.roll:
        case e.Breezed(title, subject), _ if not board.fight:
            ready = [seat for seat in board.able() if subject in board.at(seat).statics]
            seat = (ready or board.able())[0]
            planned = voice.say(LINES, ["breezed"], **slots_of(board, seat))
            return f"{planned} {_result(state, title, True, [seat], voice)}".strip()
        case e.FightBegan(fight), _ if not voice.narrated:
            if not ((written := state.planned(fight.title)) and (written.text or written.answers)):
                first, *more = (called(enemy.foe.name) for enemy in fight.enemies)
                others = f" and {count(len(more), 'other')}" * bool(more)
                return _surely(voice, "fight", {"foes": first + others})
        case e.RollSettled(True), Task(purpose="help", lead=int(seat), target=hurt):
            words = {"who": board.handle(seat), "patient": board.handle(hurt)}
            return _surely(voice, "tended", words)
        case e.RollSettled(False), Task(has_another_try=True) as task:
            challenge, deed = state.planned(task.title), task.posed and task.posed.chosen
            steps = challenge.first_try(deed) if challenge and deed else []
            is_told = any(each.text for step in steps for each in step.all())
            return "" if is_told else _surely(voice, "not_yet", {})
        case e.RollSettled(won), Task(purpose="task" | "salvage") as task:
            deed = task.posed.chosen if task.posed else None
            return _result(state, task.title, won, [task.lead] if task.lead else [], voice, deed)
        case e.RollSettled(won, failed), Save(purpose="challenge") as save:
            seats = list(failed) or [effort.seat for effort in save.efforts]
            return _result(state, save.title, won, seats, voice)
    return ""


def _result(
    state: State, title: str, won: bool, seats: list[int], voice: Voice, deed: int | None = None
) -> str:
    board, challenge = state.board, state.planned(title)
    if challenge:
        own = challenge.answers[deed - 1 : deed] if deed else ()
        if challenge.outcome(won).is_told or any(each.outcome(won).is_told for each in own):
            return ""
    kind = "save" if isinstance(board.roll, Save) else "task" if seats else "other"
    facts, who = [f"{kind}_{'won' if won else 'lost'}"], series(map(board.handle, seats))
    words = {"who": who or board.crew_names, "title": title}
    # A result is never left out for having been heard.
    return voice.stock(LINES, facts, **words) or Voice().stock(LINES, facts, **words)


def _open_task(board: Board) -> Task | None:
    task = board.roll
    return task if isinstance(task, Task) and task.purpose in ("task", "salvage") else None


def _helping(state: State, event: Event, voice: Voice) -> str:
    """In an improvised task, a grinder whose player says nothing may still have a part."""
    board, task = state.board, _open_task(state.board)
    if not (task and isinstance(event, e.Threw)) or task.posed or voice.narrated:
        return ""
    if event.seat in board.companions():
        return ""
    facts = ["helped" if event.score else "slipped", task.subject, task.pool]
    return voice.stock(LINES, facts, **slots_of(board, event.seat))


def _of_magic(state: State, event: Event, voice: Voice) -> str:
    """A companion's magic and a spell cast while planning are left to the mechanics."""
    board, task = state.board, state.board.roll
    if not (isinstance(event, e.RollSettled) and isinstance(task, Task) and task.lead):
        return ""
    is_planning = board.job and not board.job.going
    if task.purpose not in ("spell", "pray") or is_planning or task.lead in board.companions():
        return ""
    grinder, is_spell = board.at(task.lead).grinder, task.purpose == "spell"
    name = task.working.name if task.working else "a spell" if is_spell else "a wonder"
    slots = {**slots_of(board, task.lead), "spell": name}
    if not event.success:
        return voice.stock(LINES, ["miscast" if is_spell else "unanswered"], **slots)
    told = _surely(voice, "cast" if is_spell else "answered", slots)
    if state.plot.scene is not None:
        return told  # A spell's own words know nothing of the scene, and could contradict it.
    known = grinder.spells if is_spell else grinder.wonders
    own = next((x.text for x in known if x.name == name), "")
    return f"{told} {voice.once(own, **slots)}".strip()


def _surely(voice: Voice, moment: str, words: dict[str, str], *more: str) -> str:
    """For what the story cannot do without, even if every line for it has been heard."""
    facts = [moment, *more]
    return voice.say(LINES, facts, **words) or Voice().stock(LINES, facts, **words)


def _rescue(state: State, event: Event, voice: Voice) -> str:
    """Luck or owing buys the success that turns a task."""
    board, task = state.board, _open_task(state.board)
    if not (task and isinstance(event, e.Bought) and not event.kept):
        return ""
    if task.successes + 1 != difficulty(board, task) or event.seat in board.companions():
        return ""
    return voice.say(LINES, ["owed" if event.owed else "luck"], **slots_of(board, event.seat))


def _in_fight(state: State, event: Event, voice: Voice) -> str:
    board, fight = state.board, state.board.fight
    if not fight:
        return ""
    match event, board.roll:
        case e.RollSettled(False), Task(purpose="attack", lead=int(seat), target=foe):
            return _blow(board, seat, foe, "missed", voice)
        case e.FoeHurt(seat, foe, _, ()), _:
            return _surely(voice, "repelled", slots_of(board, seat, foe))
        case e.FoeHurt(seat, foe, damage), _ if damage >= fight.enemy(foe).health:
            is_told = _is_deed(board, seat) or not (fight.blow or seat in board.companions())
            words, fallen = slots_of(board, seat, foe), fight.enemy(foe).foe.name
            if sum(fight.enemy(at).foe.name == fallen for at in fight.foes_up()) > 1:
                words["foe"] = re.sub("^the ", "one ", words["foe"])
            return _surely(voice, "falls" if is_told else "felled", words)
        case e.FoeHurt(seat, foe), _ if fight.blow:
            return _blow(board, seat, foe, "hit", voice)
        case e.Struck(foe, seat, _, "hit" | "countered" as how), _:
            if board.at(seat).able and _stands_alone(board, seat):
                facts = ["struck" if how == "hit" else how]
                return voice.say(LINES, facts, **slots_of(board, seat, foe))
    return ""


def _is_deed(board: Board, seat: int) -> bool:
    """Whether this is the attack that opened the fight, which has its own words."""
    fight = board.this_fight
    return bool(fight.round == 1 and fight.posed and fight.posed.chosen and fight.posed.by == seat)


def _stands_alone(board: Board, seat: int) -> bool:
    """In a group, a line for every blow would be a roll call, so only falls are told."""
    there = [m.seat for m in board.alive() if board.this_fight.involves(m.seat)]
    return [each for each in there if each not in board.companions()] == [seat]


def _blow(board: Board, seat: int, foe: int, how: str, voice: Voice) -> str:
    if _is_deed(board, seat) or not _stands_alone(board, seat):
        return ""
    return voice.say(LINES, [how], **slots_of(board, seat, foe))


def _of_harm(state: State, event: Event, voice: Voice) -> str:
    board = state.board
    match event:
        case e.Changed() if state.plot.ending and not board.job:
            pass  # An epilogue has already told what became of the living.
        case e.ConditionSet(seat, condition):
            is_saved = condition == "out" and board.at(seat).condition == "dying"
            foes = board.fight.foes_up() if board.fight else []
            if condition == "out" and not is_saved and len(foes) == 1:
                return _surely(voice, "out", slots_of(board, seat, foes[0]), "beaten")
            return _surely(voice, "saved" if is_saved else condition, {"who": board.handle(seat)})
        case e.Changed(seat, health=healed) if board.at(seat).condition in ("out", "dying"):
            if board.at(seat).health + healed >= 1:
                return _surely(voice, "woken", {"who": board.handle(seat)})
        case e.GrinderArrived(_, grinder) if board.in_session and board.heists:
            return _surely(voice, "joined", {"who": grinder.name})
        case e.HeistEnded(won) if state.plot.scene is None:
            if not board.alive() or (state.heist and state.heist.ending(won)):
                return ""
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
        case e.RollSettled(True, needed=0):
            return ["breezed"]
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
    story.SceneClosed: ["leg_over"],
}
