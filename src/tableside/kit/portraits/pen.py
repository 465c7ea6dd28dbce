"""Strokes of SVG, on a square of 96 units. Shapes are outlined in ink unless they are flat."""

__all__ = ["GOLD", "INK", "WHITE", "both", "disc", "flat", "line", "mix", "scaled", "shape"]

INK, WHITE, GOLD = "#201826", "#fffaf0", "#f6c343"


def shape(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def flat(outline: str, fill: str, opacity: float = 1) -> str:
    faint = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{outline}" fill="{fill}" stroke="none"{faint}/>'


def line(course: str, colour: str = INK, width: float = 0) -> str:
    paint = f' stroke="{colour}"' if colour != INK else ""
    weight = f' stroke-width="{width}"' if width else ""
    return f'<path d="{course}"{paint}{weight}/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def both(*shapes: str) -> str:
    """The left half as given, and its mirror image."""
    half = "".join(shapes)
    return f'{half}<g transform="matrix(-1 0 0 1 96 0)">{half}</g>'


def scaled(by: float, about: float, *shapes: str) -> str:
    """Grown or shrunk about a height on the middle line."""
    moved = f"{48 * (1 - by):.1f} {about * (1 - by):.1f}"
    return f'<g transform="matrix({by} 0 0 {by} {moved})">{"".join(shapes)}</g>'


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def framed(ground: str, *shapes: str) -> str:
    """A whole picture. Pages crop it to a circle. It has no ids, so many can share a page."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">'
        f'<path fill="{ground}" d="M0 0h96v96H0z"/><g fill="none" stroke="{INK}" stroke-width="1.3" '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(shapes)}</g></svg>'
    )
