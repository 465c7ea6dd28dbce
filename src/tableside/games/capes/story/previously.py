"""What “Previously…” says of Debt, open conflicts and Inspirations."""

from collections.abc import Iterator

from tableside.games.capes.characters.character import Character
from tableside.games.capes.state import View
from tableside.kit import name_of
from tableside.kit.text import series


def growth(was: Character, now: Character) -> Iterator[str]:
    change = sum(pile.debt for pile in now.piles()) - sum(pile.debt for pile in was.piles())
    if change:
        yield f"{'took on' if change > 0 else 'shed'} {abs(change)} Debt"
    if change and (over := [p.drive for p in now.piles() if p.drive and p.is_overdrawn]):
        yield f"is overdrawn on {series(over)}"
    ranks = {drive.name: drive.rank for drive in was.drives}
    if risen := [d.name for d in now.drives if d.rank > ranks.get(d.name, d.rank)]:
        yield f"came to care more for {series(risen)}"
    had = {trait.name for trait in was.traits()}
    if new := [trait.name for trait in now.traits() if trait.name not in had]:
        yield f"gained {series(new)}"


def loose_ends(view: View) -> Iterator[str]:
    board = view.board
    if board.scene and board.scene.conflicts:
        cards = dict.fromkeys(f"“{card.text}”" for card in board.scene.conflicts)
        yield f"Still in the balance: {series(cards)}."
    for purse in board.purses:
        if held := sorted(purse.inspirations):
            what = "Inspirations" if held[1:] else "an Inspiration"
            yield f"{name_of(board.players, purse.seat)} holds {what} of {series(map(str, held))}."
