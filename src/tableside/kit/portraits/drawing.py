"""The portraits that every game has."""

from tableside.kit.chance import Chance

_GROUNDS = ("#c8553d", "#2d728f", "#6a994e", "#7b4b94", "#b5838d", "#b07d2b")


def framed(ground: str, *shapes: str) -> str:
    """A whole picture, 96 units square. Pages crop it to a circle."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">'
        f'<path fill="{ground}" d="M0 0h96v96H0z"/>{"".join(shapes)}</svg>'
    )


def draw(kind: str, detail: str, chance: Chance) -> str:
    bust = '<circle cx="48" cy="40" r="19"/><ellipse cx="48" cy="98" rx="34" ry="34"/>'
    return framed(chance.pick(_GROUNDS), f'<g fill="#fff" opacity=".8">{bust}</g>')
