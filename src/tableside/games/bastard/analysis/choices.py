"""What a seat is asked, and the best move for each answer, from its own view."""

from tableside.games.bastard.analysis.betting import (
    backed,
    best_bet,
    save_chance,
    task_chance,
)
from tableside.games.bastard.analysis.forecasts import chance_with_luck, works
from tableside.games.bastard.analysis.forfeits import forfeit
from tableside.games.bastard.analysis.time_off import between_jobs, levels
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Offer, Save, Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.difficulty import difficulty, most_bet, save_target, shortfall
from tableside.games.bastard.rules.heists import Ready
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.leads import Choose, Follow
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, Spend
from tableside.games.bastard.rules.posing import chooser, chosen, save_by, unanswered
from tableside.games.bastard.rules.sessions import OpeningRoll
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.subjects import known_subject
from tableside.games.bastard.rules.tasks import Bet, StayOut, Throw
from tableside.games.bastard.rules.turns import offers
from tableside.games.bastard.state import Board, View
from tableside.games.bastard.story.slots import called
from tableside.games.bastard.underworld.effects import sides
from tableside.games.bastard.underworld.wares import save_name
from tableside.kit import Choice, Prompt, replace
from tableside.kit.text import count, series

MOST_CHOICES = 4


def prompt(view: View) -> Prompt:
    asked = _asked(view)
    choices = tuple(_hopeless(x) if x.chance == 0 else x for x in asked.choices)
    return replace(asked, choices=choices)


def _hopeless(choice: Choice) -> Choice:
    why = "The dice alone cannot do it: it takes Luck, owing or help"
    return replace(choice, risks=f"{why}. {choice.risks}" if choice.risks else why)


def _asked(view: View) -> Prompt:
    moves = offers(view)
    board, member = view.board, view.board.member(view.seat)
    first = moves[0] if moves else None
    if isinstance(first, Follow):
        return Follow.prompt(view)
    if isinstance(first, Choose):
        return _ways(view)
    if isinstance(first, MakeGrinder):
        why = "" if view.plot.title else "The Imperium forbids magic, and you rob its dungeons. "
        why = f"{member.name} is dead, and there is a share going. " if member else why
        rolled = Choice("Roll me a grinder", first, "An outlaw of any breed and dodge")
        return Prompt(f"{why}Who are you?", [rolled])
    if not member:
        return Prompt()
    if isinstance(first, Bet | Throw | Act) and (asked := deeds(view)).choices:
        return asked
    match first:
        case OpeningRoll() | SetStatics():
            return _opening(view)
        case LevelUp():
            return levels(view, member)
        case Ready():
            return between_jobs(view, member)
        case Throw():
            return _throwing(board, member, first)
        case RollDamage():
            dice = (member.grinder.weapon.die, *sides(member.effects, "damage"))
            rolled = Choice("Roll damage", first, " + ".join(f"d{die}" for die in dice))
            return Prompt("You hit. How hard?", [rolled])
        case Bet():
            return _betting(board, board.this_task, member)
        case Done():
            return _spending(view, member, first)
        case Act():
            return _fighting(view, member)
    return Prompt()


def deeds(view: View) -> Prompt:
    """Nothing, unless it is this seat's turn to choose."""
    board, posed = view.board, unanswered(view.board)
    if not (posed and view.seat and chooser(board) == view.seat):
        return Prompt()
    member, roll = board.at(view.seat), board.roll
    way = _by_task if isinstance(roll, Task) else _by_save if roll else _by_attack
    question = posed.question or "What do you do?"
    if isinstance(roll, Task) and roll.retries:
        question = f"{'This is the last try' if roll.vital else 'Try again'}. {question}"
    return Prompt(question, [way(board, member, x) for x in posed.open_to(member.seat)])


def _label(board: Board, seat: int, offer: Offer) -> str:
    return offer.text or f"{board.handle(seat)} {offer.does}"


def _risks(offer: Offer) -> str:
    harm = f"d{offer.harm} harm if it fails" if offer.harm else ""
    return "; ".join(filter(None, (offer.risks, harm)))


def _if_it_fails(roll: Task | Save) -> str:
    return f"If it fails, {price}" if (price := forfeit(roll)) else ""


def _takes(board: Board, task: Task, seat: int) -> str:
    needed = difficulty(board, task, seat)
    cost = f"needs {needed}" if needed else "no roll needed"
    return ", ".join(filter(None, (task.pool.title(), task.subject, cost)))


def _rolling(board: Board, task: Task, seat: int, choice: Choice) -> Choice:
    """A vital task is set for a crew that spends its Luck, and looks hopeless without."""
    chance = chance_with_luck(board, task, {}) if task.vital else task_chance(board, task)
    counts_luck = task.vital and chance != task_chance(board, task)
    takes = _takes(board, task, seat) + ", counting Luck" * counts_luck
    return replace(choice, takes=takes, chance=chance)


def _by_task(board: Board, member: Member, offer: Offer) -> Choice:
    seat = member.seat
    after = chosen(board, seat, offer)
    task = after.this_task
    bet = best_bet(after, task, member)
    move = Bet(bet, task.number, offer.number, task.pool)
    choice = Choice(_label(board, seat, offer), move, risks=_risks(offer))
    return _rolling(after, backed(after, task, seat, bet), seat, choice)


def _by_save(board: Board, member: Member, offer: Offer) -> Choice:
    assert isinstance(board.roll, Save)
    save, label = save_by(board.roll, offer), _label(board, member.seat, offer)
    takes = f"{save_name(save.save)} save, against {save_target(member, save)}"
    move = Throw(save.number, offer.number)
    return Choice(label, move, takes, _risks(offer), save_chance(board, save, member))


def _by_attack(board: Board, member: Member, offer: Offer) -> Choice:
    foe, seat = board.this_fight.weakest_first()[0], member.seat
    move = Act("attack", foe, member.pool(offer.pool), offer.number, offer.pool, quick=True)
    task = move.task(board, seat)
    chance = task_chance(board, task, member, move.dice)
    return Choice(_label(board, seat, offer), move, _takes(board, task, seat), offer.risks, chance)


def _ways(view: View) -> Prompt:
    board, posed = view.board, view.board.choice
    risks = [offer.risks for offer in posed.deeds] if posed else [""] * len(board.options_open)
    choices = [
        Choice(board.options_open[move.option - 1], move, risks=risks[move.option - 1])
        for move in Choose.offers(view)
    ]
    return Prompt(posed.question if posed and posed.question else "Which way?", choices)


def plans(view: View) -> Prompt:
    """The suggestion comes first. Each also makes the opening roll, if that is still due."""
    board, job = view.board, view.board.job
    if not (job and (suggested := SetStatics.offers(view))):
        return Prompt()
    own, rolls = suggested[0].subjects, OpeningRoll.is_open(view)
    rumoured = [(x,) * len(own) for each in job.rumours if (x := known_subject(board, each))]
    choices = [
        Choice(f"Plan for {series(dict.fromkeys(each))}", SetStatics(each, rolls))
        for each in dict.fromkeys((own, *rumoured))
    ]
    then = ", and then you make the opening roll" * rolls
    question = f"What do you plan for? It will be easier for the whole crew{then}."
    return Prompt(question, choices[:MOST_CHOICES])


def _opening(view: View) -> Prompt:
    if (asked := plans(view)).choices:
        return asked
    rolled = Choice("Make the opening roll", OpeningRoll(), "Each 6 is Luck", "Each 1 is Owed")
    return Prompt("A new session. How is your luck?", [rolled])


def _throwing(board: Board, member: Member, throw: Throw) -> Prompt:
    roll = board.this_roll
    if isinstance(roll, Task):
        text = "Roll now, without more help" if roll.asked else "Roll"
        rolled = _rolling(board, roll, member.seat, Choice(text, throw))
        bets = "Others may still share" if roll.asked else "The bets are in"
        return Prompt(f"{roll.title}. {bets}.", [rolled])
    takes = f"{save_name(roll.save)}, against {save_target(member, roll)}"
    chance = save_chance(board, roll, member)
    rolled = Choice("Roll the save", throw, takes, _if_it_fails(roll), chance)
    return Prompt(f"{roll.title}. Can you save yourself?", [rolled])


def _betting(board: Board, task: Task, member: Member) -> Prompt:
    """Sharing another's deed, or a task that has none."""
    bet, posed = best_bet(board, task, member), task.posed
    verb = "Share" if task.efforts else "Bet"
    cost = "Each 1 costs you a die"
    if task.purpose == "activate":
        cost = "Each die costs 1 Affinity, win or lose"
    choices = []
    for number in dict.fromkeys((bet, most_bet(member, task))):
        text = f"{verb} {count(number, 'die', 'dice')}" if number else "Join in with no dice"
        choice = Choice(text, Bet(number, task.number), risks=cost if number else "")
        choices.append(
            _rolling(board, backed(board, task, member.seat, number), member.seat, choice)
        )
    question = posed.question if posed and posed.question else f"{task.title}: what do you bet?"
    if task.lead and task.lead != member.seat:
        deed = posed.deed if posed else None
        does = deed.does if deed and deed.does else "takes the lead"
        question = f"{board.handle(task.lead)} {does.rstrip('.')}. Do you help?"
    return Prompt(question, [*choices, Choice("Stay out", StayOut(task.number))])


def _spending(view: View, member: Member, done: Done) -> Prompt:
    board, roll = view.board, view.board.this_roll
    effort = board.effort_at(member.seat)
    short = shortfall(board, roll, effort)
    others = [each for each in roll.efforts if each.seat != member.seat and not each.done]
    choices = [
        _paying(roll, short, x if others else replace(x, times=x.most(board, effort)))
        for x in Spend.offers(view)
        if not (x.owe and member.luck)
    ]
    question = "That is enough. Do you pay more?"
    stop = Choice("Leave it there", done)
    if short and isinstance(roll, Task) and others:
        step = "roll" if any(each.dice is None for each in others) else "answer"
        question = f"You are {short} short, with others still to {step}. Do you pay?"
        stop = Choice("Leave it to the others", done, risks=_if_it_fails(roll))
    elif short:
        question = f"You are {short} short. Do you pay?"
        stop = Choice("Let it fail", done, risks=_if_it_fails(roll))
    return Prompt(question, [*choices, stop])


def _paying(roll: Task | Save, short: int, spend: Spend) -> Choice:
    gain = "a lost die" if spend.on == "keep" else "a d6 more"
    if spend.on == "success" and isinstance(roll, Task):
        gain = f"{spend.times} successes" if spend.times > 1 else "a success"
        gain = gain if short else "one more part"  # Only a salvage has a use for more.
    if spend.owe:
        return Choice(f"Owe for {gain}", spend, risks=f"+{spend.times} Threat, and XP at risk")
    return Choice(f"Spend Luck on {gain}", spend, f"{spend.times} Luck")


def _fighting(view: View, member: Member) -> Prompt:
    board, fight, seat = view.board, view.board.this_fight, member.seat

    def acting(text: str, move: Act) -> Choice:
        task = move.task(board, seat)
        chance = task_chance(board, task, member, move.dice)
        return Choice(text, move, _takes(board, task, seat), chance=chance)

    attacks = [
        acting(f"Attack {called(fight.name(at))}", Act("attack", at, member.brawn, quick=True))
        for at in fight.weakest_first()
    ]
    specials: dict[str, Choice] = {}
    for ask in Ask.offers(view):
        purpose, target = ask.request.purpose, ask.request.target
        if purpose == "help":
            chance = works(board, member, ask)
            specials[purpose] = Choice(f"Help {board.handle(target)}", ask, "Brain", chance=chance)
        elif purpose == "repel":
            takes = "Brain, faith. The Skipper sets how hard"
            specials[purpose] = Choice(f"Repel {called(fight.name(target))}", ask, takes)
    there = [board.at(each) for each in board.able() if fight.involves(each)]
    ward = min(there, key=lambda each: each.health).seat
    text = "Keep your guard up" if ward == seat else f"Cover {board.handle(ward)}"
    guard = replace(acting(text, Act("counter", ward, member.brawn)), risks="You deal no damage")
    others = [*specials.values(), guard]
    return Prompt(
        "What do you do in this round?", [*attacks[: MOST_CHOICES - len(others)], *others]
    )
