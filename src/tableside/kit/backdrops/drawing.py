"""Putting a picture together, from the back to the front.

It is a square. A television sees the middle 640 by 360, a banner 640 by 280 and an upright phone
296 by 640, so what matters stands within 148 of the middle, between the ground line and 170 above.
"""

from random import Random

from tableside.kit.backdrops.interiors import FLOOR, INTERIORS, SHELL
from tableside.kit.backdrops.landmarks import LANDMARKS
from tableside.kit.backdrops.palettes import Palette, palette
from tableside.kit.backdrops.pen import GLOWS, drawn, fade, halo, placed
from tableside.kit.backdrops.settings import SETTINGS
from tableside.kit.backdrops.skies import falling, sky
from tableside.kit.backdrops.skylines import ROWS
from tableside.kit.backdrops.words import read
from tableside.kit.portraits.pen import mix

_INSIDE = {"works": "pumphall", "station": "train", "market": "shop", "graveyard": "crypt"}
_OUTSIDE = {"pumphall": "works", "foundry": "works", "train": "sidings", "chapel": "graveyard"}
_AFLOAT = {"ferry", "barge", "wreck", "balloon", "airship", "lighthouse"}
_SOOTY = ("smog", "embers")
# Mixed into a room's walls, so that two offices differ.
_PAINTS = ("#e0a040", "#2f9c94", "#4a70c8", "#c05a70", "#7aa850")
_CORNERS = '<path d="M-400-400h800v680h-800z" fill="url(#w)"/>'
_RIPPLES = "M-300 7h600M-260 16h560M-310 29h600M-250 47h560M-300 74h600M-270 116h560M-310 170h600"


def backdrop(look: str, seed: str | int = 0, mood: str = "") -> str:
    """SVG, for an `<img>`. `mood` is one of `LIGHTS`, or blank. Unknown words are passed over."""
    words = read(look)
    defaults = {"side": "", "setting": "street", "time": "dusk", "weather": "clear"}
    side, setting, time, weather = (words.get(kind, [or_])[0] for kind, or_ in defaults.items())
    if side == "indoors" and setting in SETTINGS:
        setting = _INSIDE.get(setting, "hall")
    elif side == "outdoors" and setting in INTERIORS:
        setting = _OUTSIDE.get(setting, "street")
    # Neither the hour nor the light moves a building.
    dice, marks = Random(f"{seed} {setting}"), words.get("landmark", [])
    if setting in INTERIORS:
        paint = "#6b3a14" if weather in _SOOTY else dice.choice(_PAINTS)
        inks = palette(time, weather, mood, mix(INTERIORS[setting].wall, paint, 0.28))
        body = _indoors(setting, marks, inks, dice)
    else:
        inks = palette(time, "underwater" if setting == "seabed" else weather, mood)
        above = (
            "v R-320 -380 640 640"
            if setting == "seabed"
            else sky(time, weather, mood, Random(seed))
        )
        body = drawn(above, inks) + _outdoors(setting, marks, time, weather, inks, dice)
    body += '<path d="M-320-380h640v640h-640z" fill="url(#n)"/>'
    paints = "".join(svg for name, svg in _paints(inks).items() if f"url(#{name})" in body)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-320 -380 640 640" '
        f'preserveAspectRatio="xMidYMid slice" fill="none">{paints}{body}</svg>'
    )


def _paints(inks: Palette) -> dict[str, str]:
    dark, pale, haze = inks["k"], inks["p"], inks["h"]
    return {
        "v": fade("v", -290, -30, (0, inks["z"], 1), (0.55, inks["a"], 1), (1, inks["o"], 1)),
        "x": fade("x", -200, 70, (0, pale, 0.3), (1, pale, 0)),
        "q": fade("q", -70, 0, (0, haze, 0), (1, haze, 0.6)),
        "n": fade("n", -380, 260, (0, dark, 0.5), (0.4, dark, 0), (0.6, dark, 0), (1, dark, 0.9)),
        "w": halo("w", (0.25, dark, 0), (1, dark, 0.8)),
        **{g: halo(g, (0, inks[g], 0.6), (0.4, inks[g], 0.2), (1, inks[g], 0)) for g in GLOWS},
    }


def _landmarks(names: list[str], inks: Palette, dice: Random) -> str:
    """The first has the middle, and the second stands behind it, to one side."""
    first, second, *_ = [*(drawn(LANDMARKS.get(name, ""), inks) for name in names), "", ""]
    return (second and placed(second, dice.choice((-128, 128)), 0, 0.62)) + first


def _mirrored(opacity: float) -> str:
    return f'<use href="#s" transform="scale(1 -.8)" opacity="{opacity}"/>'


def _indoors(name: str, marks: list[str], inks: Palette, dice: Random) -> str:
    room = INTERIORS[name]
    things = drawn(room.behind, inks) + _landmarks(marks or [room.landmark], inks, dice)
    floor = drawn("d R-320 0 640 260;*h E0 20 280 80;" + FLOOR, inks)
    walls = drawn(SHELL, inks)
    return (
        f'{floor}{_mirrored(0.14)}{walls}<g id="s">{things}</g>{drawn(room.before, inks)}{_CORNERS}'
    )


def _outdoors(
    name: str, marks: list[str], time: str, weather: str, inks: Palette, dice: Random
) -> str:
    setting = SETTINGS[name]
    rows = ""
    for row, ink, high in zip(setting.rows.split(), "fm", (112, 66), strict=False):
        sooty = row == "towers" and weather in _SOOTY
        outline, windows = ROWS["mills" if sooty else row](dice, high)
        rows += drawn(f"{'p@5' if name == 'sky' else ink} {outline}", inks)
        if ink == "f":
            rows += '<path d="M-320-70h640V0h-640z" fill="url(#q)"/>'
        elif windows:
            rows += drawn(f"{'h' if time == 'day' else 'l'}3.5/4,7,4,18@8 {windows}", inks)
    things = drawn(setting.behind, inks) + _landmarks(marks or [setting.landmark], inks, dice)
    water, wet = setting.ground == "water", weather in ("rain", "storm")
    if water and set(marks) - _AFLOAT:
        things += drawn("^d M-170 3l24-9 70-3 150 1 70 2 26 9z", inks)
    land = inks["a"] if water else inks[setting.ground]
    if weather == "snow" and not water:
        land = mix(inks["p"], "#dfeaff", 0.6)
    elif name == "sky":
        land = inks["p"]
    ground = drawn("g R-320 0 640 260;*h E-60 4 300 50", {**inks, "g": mix(land, inks["m"], 0.35)})
    if water or wet:
        ground += _mirrored(0.5 if water else 0.3)
        ground += drawn(f"a2.5/50,30,90,20@6 {_RIPPLES};p1/24,70,9,50@5 {_RIPPLES}", inks) * water
    front = drawn(f"{setting.before};{'' if name == 'seabed' else falling(weather, dice)}", inks)
    return f'{ground}<g id="s">{rows}{things}</g>{front}'
