"""A seat's view as lines of text."""

from collections.abc import Iterator

from tableside.games.capes.rules.traits import fresh_traits
from tableside.games.capes.state import View
from tableside.games.capes.story.questions import prompt
from tableside.kit import name_of
from tableside.kit.notation import Notation
from tableside.kit.text import count


def asked(view: View, notation: Notation) -> Iterator[str]:
    """An adventure's question, and what to type for each answer."""
    if view.board.scene and view.board.scene.parts and (asking := prompt(view)).choices:
        yield asking.question
        for choice in asking.choices:
            yield f"  {choice.text}: {notation.write(view, choice.move)}"


def describe(view: View) -> Iterator[str]:
    state, scene = view.board, view.board.scene
    if not scene:
        return
    yield f"{scene.setting}. Page {scene.page}."
    for card in scene.conflicts:
        yield f"{card.kind.title()} {card.id}: {card.text}"
        for side in card.sides:
            notes = [
                "+".join(map(str, side.dice)),
                *["in control"] * (side is card.control),
                *[f"claimed by {name_of(state.players, side.claimant or 0)}"] * bool(side.claimant),
                *[f"{side.staked} staked"] * bool(side.staked),
            ]
            yield f"  {side.colour}: {', '.join(notes)}"
    for role in scene.roles_of(view.seat):
        character = state.cast[role.character]
        traits = (
            f"{trait.name} {trait.rank}{'*' * trait.super}" for trait in fresh_traits(state, role)
        )
        yield f"{character.name}: {', '.join(traits)}"
        if piles := character.piles():
            yield f"  Debt (* adds 1): {', '.join(f'{p.drive or str()} {p.debt}/{p.strength}' for p in piles)}"
    if view.seat:
        purse = state.purse(view.seat)
        yield f"{count(purse.tokens, 'Story Token')}. Inspirations: {', '.join(map(str, purse.inspirations)) or 'none'}."
