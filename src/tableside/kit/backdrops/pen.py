"""A shorthand for flat pictures, whose origin is the middle of the ground line.

A sketch is strokes, parted by semicolons. Each is a pen and then an SVG path, in which `R x y w h`
is also a rectangle, `O x y r` a circle and `E x y rx ry` an ellipse. A pen is an ink of the palette,
which fills the path. `k3` draws a line 3 wide instead, `k3/4,6` dashes it, and `k@4` is four tenths
opaque. Before the ink, `|` adds the mirror image, `^` a rim of light, and `*` makes it a glow.
"""

import re

from tableside.kit.backdrops.palettes import Palette

GLOWS = "lecph"
_PEN = re.compile(r"([|^*]*)([a-z])([\d.]*)(?:/([\d,]+))?(?:@(\d+))?")
_SHAPE = re.compile(r"([ROE])([-\d ]+)")


def _outline(shape: re.Match[str]) -> str:
    x, y, wide, *rest = map(int, shape[2].split())
    high = rest[0] if rest else wide
    if shape[1] == "R":
        return f"M{x} {y}h{wide}v{high}h{-wide}z"
    return f"M{x - wide} {y}a{wide} {high} 0 1 1 0 .1z"


def drawn(sketch: str, inks: Palette) -> str:
    return "".join(_stroke(each.strip(), inks) for each in sketch.split(";") if each.strip())


def _stroke(stroke: str, inks: Palette) -> str:
    pen, _, path = stroke.partition(" ")
    parts = _PEN.fullmatch(pen)
    assert parts, stroke
    flags, ink, width, dashes, opacity = parts.groups()
    colour = f"url(#{ink})" if "*" in flags else inks[ink]
    paint = f'stroke="{colour}"' if width else f'fill="{colour}"'
    paint += f' stroke-width="{width}"' if width not in ("", "1") else ""
    paint += f' stroke-dasharray="{dashes}"' if dashes else ""
    paint += f' opacity=".{opacity}"' if opacity else ""
    path = _SHAPE.sub(_outline, path).replace(" -", "-")
    svg = f'<path d="{path}" {paint}/>'
    if "^" in flags:
        svg = f'<path d="{path}" fill="{inks["o"]}" transform="translate(-1 -1.2)"/>{svg}'
    return svg + svg.replace("/>", ' transform="scale(-1 1)"/>') if "|" in flags else svg


def placed(svg: str, x: int, y: int, size: float) -> str:
    return f'<g transform="translate({x} {y})scale({size})">{svg}</g>'


def fade(name: str, top: int, bottom: int, *stops: tuple[float, str, float]) -> str:
    """A gradient down the picture. Each stop is its place, colour and opacity."""
    span = f'gradientUnits="userSpaceOnUse" x2="0" y1="{top}" y2="{bottom}"'
    return f'<linearGradient id="{name}" {span}>{_stops(*stops)}</linearGradient>'


def halo(name: str, *stops: tuple[float, str, float]) -> str:
    return f'<radialGradient id="{name}">{_stops(*stops)}</radialGradient>'


def _stops(*stops: tuple[float, str, float]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{colour}"'
        + (f' stop-opacity="{opacity}"/>' if opacity < 1 else "/>")
        for at, colour, opacity in stops
    )
