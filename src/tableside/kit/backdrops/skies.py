"""What is overhead, and what falls from it, as sketches."""

from random import Random

_RAYS = "M0-30l-400-130v-90zl-250-360h110zl-40-360h90zl160-360h120zl400-230v100z"


def _specks(ink: str, size: int, count: int, bottom: int, dice: Random) -> str:
    """Dashes along slanting lines, which cost far fewer bytes than dots do."""
    ends = ((dice.randint(-380, bottom), dice.randint(-380, bottom)) for _ in range(count))
    lines = "".join(f"M{-320 - dice.randint(0, 90)} {left}L320 {right}" for left, right in ends)
    return f"{ink}{size}/{size},67,{size},109,{size},43@8 {lines};"


def _cloud(dice: Random, x: int, y: int) -> str:
    swells = sorted(dice.randint(12, 34) for _ in range(4))
    a, b, c, d = swells
    return (
        f"M{x} {y}q30-2 44-7a{a} {a} 0 0 1 {a + 8}-7a{d} {d} 0 0 1 {d * 7 // 4}-3"
        f"a{b} {b} 0 0 1 {b + 12} 9q{c} 6 {c + 40} 8z"
    )


def sky(time: str, weather: str, light: str, dice: Random) -> str:
    x = -dice.randint(70, 125)
    y, size = {"dawn": (-84, 30), "day": (-150, 17), "dusk": (-92, 42), "night": (-140, 23)}[time]
    veiled = weather in ("rain", "storm", "fog", "smog")
    sketch = f"v R-320 -380 640 640;*p E{x} {y} 210 170;"
    if time == "night" and not veiled:
        sketch += _specks("p", 1, 14, -80, dice)
    if light == "glorious":
        sketch += f"p@2 {_RAYS};"
    if weather != "storm":
        sketch += f"p@{4 if veiled else 95} O{x} {y} {size};"
    if time == "night" and not veiled:
        sketch += f"a@2 O{x - 7} {y - 6} 6 O{x + 9} {y + 7} 4;"
    heavy = weather not in ("clear", "fog")
    for pen, rows in (("p@16", (-300, -175)), ("m@4" if heavy else "p@3", (-235, -150, -118))):
        spots = zip(dice.sample((-370, -220, 20, 150), len(rows)), rows, strict=True)
        sketch += f"{pen} {''.join(_cloud(dice, *spot) for spot in spots)};"
    if weather == "storm":
        sketch += (
            "*p O150 -150 130;p M190-380l-44 190 16-4-34 74 12-2-30 90 48-104-14 2 40-76-16 3z;"
        )
    elif time != "night" and not heavy:
        sketch += "d1.2 M110-150q5-4 8 2 4-6 9-3M138-163q4-3 6 2 3-5 7-3M146-142q3-3 5 1 3-4 6-2;"
    return sketch


def falling(weather: str, dice: Random) -> str:
    if weather in ("rain", "storm"):
        streaks = (f"M{x} {-380 - dice.randint(0, 90)}l-130 720" for x in range(-290, 440, 34))
        return f"p.8/17,43,9,61@4 {''.join(streaks)}"
    if weather in ("snow", "embers"):
        ink = "p" if weather == "snow" else "l"
        return _specks(ink, 2, 18 if weather == "snow" else 5, 240, dice) + _specks(
            ink, 1, 14, 120, dice
        )
    if weather in ("fog", "smog"):
        return "*h E-170 -8 300 46;*h E190 14 300 40"
    return ""
