"""What an answer says of its move: the deed, what it takes, what it risks, and its chance."""

from tableside.games.capes.analysis import tactics
from tableside.games.capes.analysis.tactics import Attempt
from tableside.games.capes.conflicts import Colour, Conflict, shared_out
from tableside.games.capes.rules.all_in import AllIn
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.traits import roomiest, trait_named
from tableside.games.capes.state import State, View
from tableside.games.capes.story import wording
from tableside.kit import Choice
from tableside.kit.story import fill

DOUBLES = "Lose, and it doubles"


def labelled(
    view: View, main: Conflict, move: Attempt, colour: Colour, is_undecided: bool
) -> Choice:
    """`main` is the conflict that was asked about, and `colour` our side of the move's own."""
    assert move.spot and move.character
    state, scene = view.board, view.board.this_scene
    card, face = scene.card(move.spot.conflict), scene.face(move.spot)
    if is_undecided and not isinstance(move, Inspire):
        colour = move.spot.side
    whose = "your" if move.spot.side == colour else "their"
    helps = "for your side" if move.spot.side == colour else "against them"
    chance: float | None
    aim, chance = _odds(card.lead(colour), tactics.leads_after(card, colour, move))
    if is_undecided:
        whose, helps = f"{move.spot.side.title()}'s", f"for {colour.title()}"
        if card.kind == "goal":
            helps = "to make it happen" if card.root(colour) == "blue" else "to stop it"
        aim = aim.replace("your", "the")
        if isinstance(move, React):  # Either side may want this die rolled again.
            helps, aim, chance = f"on {whose} die", "again", None
    die = f"{whose} {face}"
    if isinstance(move, Inspire):
        trait, plain = "an Inspiration", "Press an old advantage"
        takes, risks = f"Turn {die} to {move.rank} {aim}", "Spends an Inspiration"
    else:
        trait, plain = move.trait, f"“{move.trait}”, {helps}"
        cost, risks = _cost(state, move.character, trait)
        takes = f"Roll {die} {aim}. {cost}"
    if isinstance(move, AllIn):
        stake = f"Stake {move.debt} Debt, split" if move.debt else "Split"
        takes = f"{stake} {die}, and roll the {shared_out(face, 2)[1]} {aim}. {cost}"
        plain, risks = f"Stake your {move.drive or 'all'} on it", DOUBLES
        plain = plain if move.debt else "Come at it from two sides"
    if card is not main:
        takes = f"On “{card.text}”: {takes[0].lower()}{takes[1:]}"
        plain = f"“{trait}”, {helps}, in the other conflict"
    if offer := tactics.offer_of(view, move):
        slots = wording.slots(state, card, move.character) | {"trait": trait}
        plain = fill(offer.text or f"{{actor}} {offer.does}", slots)
        risks = fill(offer.risks, slots) or risks
    elif trait in plain:
        takes = takes.replace(f". “{trait}”,", ",")
    return Choice(plain, move, takes, risks, chance)


def _cost(state: State, character: int, name: str) -> tuple[str, str]:
    if not trait_named(state, state.this_scene.role(character), name).super:
        return f"“{name}”, once a scene", ""
    pile = roomiest(state.cast[character])
    is_full = pile.debt >= pile.strength
    return f"“{name}”, +1 Debt", "You will be overdrawn" if is_full else ""


def _odds(lead: int, after: list[int]) -> tuple[str, float]:
    """The most that a move can do for a side, and the chance of that."""
    if lead > 0:
        aim, least = "to widen your lead", lead + 1
    elif max(after) > 0:
        aim, least = "to take the lead", 1
    elif lead < 0 == max(after):
        aim, least = "to draw level", 0
    else:
        aim, least = "to gain ground", lead + 1
    return aim, sum(each >= least for each in after) / len(after)
