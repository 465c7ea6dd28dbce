"""The questions between sessions: a level, the Fence, the Haven and the next job."""

from tableside.games.bastard.analysis.shopping import suits
from tableside.games.bastard.characters.grinders import SAVES
from tableside.games.bastard.members import Member
from tableside.games.bastard.rules.brain import TakeJob
from tableside.games.bastard.rules.errands import Leave
from tableside.games.bastard.rules.fence import Buy, for_sale
from tableside.games.bastard.rules.haven import Improve
from tableside.games.bastard.rules.heists import Ready
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.state import View
from tableside.games.bastard.story.contacts import FENCE, HAVEN, IMPROVEMENTS, RISKS
from tableside.games.bastard.story.jobs import bundled, pitches
from tableside.games.bastard.underworld.descriptions import in_words
from tableside.games.bastard.underworld.wares import God, Modification, Ware, Weapon, save_name
from tableside.kit import Choice, Prompt
from tableside.kit.text import count

_SHOWN = 3


def levels(view: View, member: Member) -> Prompt:
    saves, choices = member.grinder.saves, []
    for move in LevelUp.offers(view)[:_SHOWN]:
        now, name = getattr(saves, move.save), save_name(move.save)
        choices.append(Choice(f"{name} {now} → {now + 1}", move, f"For {SAVES[move.save]}"))
    level = member.grinder.level + 1
    return Prompt(f"You reach level {level}, and grow tougher. Which save do you raise?", choices)


def between_jobs(view: View, member: Member) -> Prompt:
    """After an adventure's ending, the table asks what to play next."""
    errand = at_the_fence(view, member) or _at_the_haven(view, member)
    return errand or (Prompt() if view.plot.ending else _jobs(view))


def at_the_fence(view: View, member: Member) -> Prompt | None:
    """The dearest of each kind that would be of use. What cannot be undone is left to her shelves."""
    board = view.board
    if "fence" in member.errands or not board.parts:
        return None
    within_reach = [x for x in for_sale(view) if x.price <= board.parts and _is_gain(member, x)]
    best = {type(ware): ware for ware in sorted(within_reach, key=lambda ware: ware.price)}
    choices = [
        Choice(f"{ware.name}, for {count(ware.price, 'part')}", Buy(ware.name), in_words(ware))
        for ware in sorted(best.values(), key=lambda ware: -ware.price)[:_SHOWN]
    ]
    greeting = FENCE.after_win if board.won_last else FENCE.after_loss
    met = f"{board.crew.fence} is open." if board.crew.fence else greeting
    leave = Choice("Move on", Leave("fence"))
    if haven := _at_the_haven(view, member):
        dearest = haven.choices[-2].text.lower()
        leave = Choice("Move on to the Haven", leave.move, f"It offers {dearest}")
    question = f"{met} The stash has {count(board.parts, 'part')}. What do you buy?"
    return Prompt(question, [*choices, leave]) if choices else None


def _is_gain(member: Member, ware: Ware) -> bool:
    weapon = member.grinder.weapon
    is_lost = isinstance(ware, Weapon) and weapon != Weapon() and not weapon.price
    return not (is_lost or isinstance(ware, God | Modification)) and suits(member, ware)


def _at_the_haven(view: View, member: Member) -> Prompt | None:
    board = view.board
    choices = [
        Choice(f"{each.name}, for {count(each.price, 'part')}", Improve(room), each.plainly)
        for room, each in IMPROVEMENTS.items()
        if Improve(room).if_legal(view)
    ]
    if "haven" in member.errands or not choices:
        return None
    home, left = board.crew.haven or HAVEN.name, count(board.parts, "part")
    question = f"{home} could use some work, and the stash has {left}. What do you build?"
    return Prompt(question, [*choices[-_SHOWN:], Choice("Move on", Leave("haven"))])


def _jobs(view: View) -> Prompt:
    board = view.board
    choices = [
        Choice(
            pitch.name,
            TakeJob(risk, pitch.name),
            f"{risk.title()}: pays {count(pitch.pays, 'part')}",
            RISKS[risk].plainly * (risk == "hot"),
        )
        for risk, pitch in pitches(view).items()
    ]
    choices = choices or [Choice("Whatever there is", Ready(True))]
    if not board.heists:
        choices.insert(0, Choice(bundled().name, Ready(), "One short heist, to start on"))
    brain = board.crew.brain or "The Brain"
    return Prompt(f"{brain} lays out the work that is going. Which job do you take?", choices)
