"""What a seat is asked: an open vote first, and then the step that it is at."""

from textwrap import shorten

from tableside.games.capes.events import Allied
from tableside.games.capes.rules.actions import Pass
from tableside.games.capes.rules.casting import Bring, Create, parts_open
from tableside.games.capes.rules.introducing import LetStand, Veto
from tableside.games.capes.rules.leads import Follow
from tableside.games.capes.rules.overdrawn import RollOverdrawn
from tableside.games.capes.rules.owning import maker_of, own_number, villain_served
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reflecting import Reflect
from tableside.games.capes.rules.rolling import Accept, Reject, change_die
from tableside.games.capes.rules.scenes import Begin, Ready
from tableside.games.capes.rules.turns import is_due
from tableside.games.capes.rules.voting import Oppose, Vote
from tableside.games.capes.state import Payout, Scene, State, Throw, View
from tableside.games.capes.story import choices
from tableside.games.capes.story.choices import MOST_CHOICES
from tableside.games.capes.story.speaking import in_costume
from tableside.games.capes.story.telling import motion
from tableside.kit import Choice, Prompt, name_of
from tableside.kit.text import count, series


def prompt(view: View) -> Prompt:
    return _poll(view) or step(view)


def step(view: View) -> Prompt:
    if not (scene := view.board.scene):
        return _between_scenes(view)
    if not is_due(view):
        return Prompt()
    if scene.payouts:
        return _hand_out(view, scene.payouts[0])
    if scene.throw:
        return _thrown(view, scene, scene.throw)
    if scene.veto:
        card = scene.card(scene.veto.conflict)
        answers = [Choice("Let it stand", LetStand(card.id)), Choice("Veto it", Veto(card.id))]
        return Prompt(f"A new Event, sure to happen unless you object: “{card.text}”", answers)
    if scene.overdrawn and (roll := RollOverdrawn().if_legal(view)):
        name = view.board.cast[scene.overdrawn[0][0]].name
        answer = Choice("Roll it", roll, "The best die on their side", "A lower roll sticks")
        return Prompt(f"{name} is overdrawn, and the Debt begins to tell.", [answer])
    if scene.phase == "casting":
        return _part(view, scene)
    if (
        scene.phase == "actions"
        and scene.turn
        and not (scene.conflicts or scene.turn.acted or scene.turn.offer)
    ):
        go_on = Choice("Nothing: let the story go on", Pass(), "You pass")
        return Prompt("What is worth fighting over?", [go_on] if scene.parts else [])
    return choices.prompt(view)


def _poll(view: View) -> Prompt | None:
    state, scene = view.board, view.board.scene
    for ballot, caller in scene.votes if scene and view.seat in state.voters() else ():
        about = ballot.motion, ballot.conflict, ballot.side
        if vote := Vote(*about).if_legal(view):
            words = f"{name_of(state.players, caller)} votes to {motion(state.this_scene, ballot)}"
            answers = [Choice("Refuse", Oppose(*about)), Choice("Agree", vote)]
            return Prompt(f"{words}. Do you?", answers)
    return None


def _between_scenes(view: View) -> Prompt:
    if view.plot.ending:
        return _reflection(view)
    if view.plot.leads:
        return Follow.prompt(view)
    if view.seat and (begin := Begin().if_legal(view)):
        answers = [
            Choice("A new adventure", Ready(), "A villain with a scheme, in four scenes"),
            Choice(
                "Scenes of your own", begin, "Take turns to say where you are, and what is at stake"
            ),
        ]
        return Prompt("What will you play?", answers)
    return Prompt("Where are we, and what is going on?") if is_due(view) else Prompt()


def _reflection(view: View) -> Prompt:
    if not (moves := Reflect.offers(view)):
        return Prompt()
    who = view.board.cast[own_number(view.board, view.seat) or 0]
    drives, top = {d.name: d for d in who.drives}, max(who.drives, key=lambda d: d.rank)
    answers = [
        Choice(
            f"{drive.name}, now",
            move,
            f"Rank {drive.rank} to {top.rank}, so it holds and stakes more Debt",
            f"{top.name} will be overdrawn" * (top.debt > drive.rank),
        )
        for move in moves
        if move.drive and (drive := drives[move.drive])
    ][: MOST_CHOICES - 1]
    owed = series(f"{d.debt} on {d.name}" for d in who.drives if d.debt)
    debts = f"takes the Debt home: {owed}" if owed else "goes home free of Debt"
    same = Choice(f"{top.name}, as ever", Reflect(), "No change")
    return Prompt(f"{who.name} {debts}. After all that, what matters most?", [same, *answers])


def _part(view: View, scene: Scene) -> Prompt:
    state = view.board
    numbers = parts_open(view)
    if not scene.parts:
        numbers = [move.character for move in reversed(Bring.offers(view))]
        numbers.sort(key=lambda n: {view.seat: 0, None: 1}.get(maker_of(state, n), 2))
    surprise = None if scene.parts and numbers else Create(bring=True).if_legal(view)
    shown = numbers[: MOST_CHOICES - bool(surprise)]
    if (own := own_number(state, view.seat)) and own in numbers[len(shown) :]:
        shown[-1] = own
    answers = [Choice(state.cast[n].name, Bring(n), _in_brief(view, n)) for n in shown]
    answers += [Choice("Surprise me", surprise, "Someone new")] if surprise else []
    return Prompt("Who do you play?", answers)


def _in_brief(view: View, number: int) -> str:
    is_own = number == own_number(view.board, view.seat)
    if is_own and (villain := villain_served(view.board, number)):
        return f"Your own character, helping {villain}"
    if is_own and view.in_place_of:
        return f"Your own character, in place of {view.in_place_of}"
    if (is_own and view.plot.campaign.chapters) or maker_of(view.board, number) == view.seat:
        return "Your own character"
    return shorten(introduction(view.board, number), 100, placeholder="…")


def introduction(state: State, number: int) -> str:
    maker = maker_of(state, number)
    whose = f"{name_of(state.players, maker)}'s own character. " if maker in state.people() else ""
    return whose + state.cast[number].description


def _turning(view: View, scene: Scene, throw: Throw) -> str:
    """A warning, if to accept would ally the character against a side that their player is on."""
    card = scene.card(throw.spot.conflict)
    events = change_die(scene, throw.character, throw.spot, throw.face)
    new = next((event.side for event in events if isinstance(event, Allied)), None)
    if not new or new == card.side_of(throw.character):
        return ""
    claimed = [side.colour for side in card.sides if side.claimant == view.seat]
    if claimed and new not in claimed:
        name = view.board.cast[throw.character].name
        return f"{name} sides with {new.title()}, though your claim stays on {claimed[0].title()}"
    return f"You go over to {new.title()}" if card.side_of(throw.character) else ""


def _thrown(view: View, scene: Scene, throw: Throw) -> Prompt:
    card, was = scene.card(throw.spot.conflict), scene.face(throw.spot)
    after = card.with_die(throw.spot, throw.face)
    taken = scene.sides_taken(view.seat, card)
    own = min(taken, default=throw.spot.side)
    turning = _turning(view, scene, throw)
    accepted = choices.standing(after, own, bool(taken) and not turning)
    answers = [
        Choice(f"Accept the {throw.face}", Accept(), accepted, turning),
        Choice(f"Put the {was} back", Reject(), choices.standing(card, own, bool(taken))),
    ]
    question = f"You roll a {throw.face} for {throw.spot.side.title()}, in “{card.text}”."
    return Prompt(question, answers if after.lead(own) >= card.lead(own) else answers[::-1])


def _hand_out(view: View, payout: Payout) -> Prompt:
    players, tokens = in_costume(view.board), count(payout.tokens, "Story Token")
    answers = [
        Choice(name_of(players, seat), HandOut((seat,) * payout.tokens), f"Gets {tokens}")
        for seat in payout.losers[: MOST_CHOICES - 1]
    ]
    (shared,) = HandOut.offers(view)
    if len(set(shared.to or ())) > 1:
        answers.append(Choice("Share them out", shared))
    first = (
        f" {name_of(players, payout.introducer)} introduced the conflict, and has had the first."
        if payout.introducer
        else ""
    )
    return Prompt(f"Your winning stake pays the losers.{first} Who fought best?", answers)
