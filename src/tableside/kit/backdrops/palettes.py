"""The few colours of a picture, from its time, its weather and its light."""

from tableside.kit.portraits.pen import mix

Palette = dict[str, str]

# The zenith, the middle sky, the horizon and the shadows, and how far shadow drowns local colour.
TIMES = {
    "dawn": ("#34508f #d795a8 #ffe2a8 #262447", 0.3),
    "day": ("#1f6fc4 #74bfe8 #f6f0d4 #1b3554", 0.08),
    "dusk": ("#2b1d5c #c4497a #ffb356 #1e1233", 0.4),
    "night": ("#070b26 #1a2c66 #4f7fb0 #080b1f", 0.54),
}
# What each does to those four colours, and how strongly.
WEATHERS = {
    "clear": ("#000000 #000000 #000000 #000000", 0.0),
    "cloud": ("#51648a #93a3b8 #e6dccb #1d2638", 0.25),
    "rain": ("#14283a #35596b #8fb3b3 #0b1822", 0.55),
    "storm": ("#0c0f22 #2f3558 #8f9cb8 #090a18", 0.72),
    "snow": ("#2c3f66 #7f95bd #e3e9f5 #17203b", 0.38),
    "fog": ("#4a626e #8ea5a5 #d5dccb #1b2a30", 0.5),
    "smog": ("#1c1210 #74431a #f5a836 #140b0a", 0.76),
    "embers": ("#16070d #741a1a #ff8a34 #140609", 0.82),
}
_UNDERWATER = ("#1fa5b8 #0f7490 #0b4a6b #031422", 0.85)
_LIGHTS = {
    "calm": ("#3f86b0 #9fd6cf #fff0cf #1c3340", 0.22),
    "tense": ("#080c2a #1c2468 #4fb9c9 #050718", 0.62),
    "sinister": ("#14031c #6b0c3a #f0402f #10030f", 0.7),
    "glorious": ("#5a2f86 #ff8a24 #ffe680 #33122a", 0.74),
}
LIGHTS = tuple(_LIGHTS)
_LOCAL = {
    "w": "#f7ecd6",  # whitewash
    "s": "#b5a08f",  # stone
    "b": "#a8563f",  # brick
    "t": "#744632",  # timber
    "r": "#e2332f",  # red paint
    "g": "#35895c",  # leaves
    "u": "#2f78b7",  # blue paint
    "y": "#f2b53a",  # brass
    "i": "#56657a",  # iron
}


def palette(time: str, weather: str, light: str, wall: str = "") -> Palette:
    """Inks by letter. Indoors, which has a `wall`, the haze is lamplight on that wall."""
    spelled, gloom = TIMES[time]
    colours = spelled.split()
    veil = _UNDERWATER if weather == "underwater" else WEATHERS[weather]
    for tints, share in (veil, _LIGHTS.get(light, WEATHERS["clear"])):
        colours = [mix(c, tint, share) for c, tint in zip(colours, tints.split(), strict=True)]
        gloom += (0.55 - gloom) * share * 0.7
    zenith, sky, horizon, dark = colours
    air, haze = sky, mix(horizon, sky, 0.3)
    if wall:
        tints, share = _LIGHTS.get(light, WEATHERS["clear"])
        dark = mix(dark, mix(wall, "#000000", 0.88), 0.6)
        air = mix(mix(wall, tints.split()[1], share * 0.8), dark, gloom * 0.6)
        haze, gloom = mix(air, "#ffe2a8", 0.6), 0.14 + gloom * 0.4
    shadow = mix(dark, air, 0.25)
    return {
        **{ink: mix(mix(c, haze, 0.12), shadow, gloom) for ink, c in _LOCAL.items()},
        "z": zenith,
        "a": sky,
        "o": horizon,
        "h": haze,
        "f": air if wall else mix(mix(haze, sky, 0.55), dark, 0.16),
        "m": mix(air, dark, 0.45),
        "d": mix(air, dark, 0.75),
        "k": mix(dark, "#000000", 0.2),
        "p": mix(horizon, "#ffffff", 0.6),  # the sun, and what it catches
        "l": "#ffd77a",  # lamps
        "e": "#ff7a2e",  # fire
        "c": "#7df5e0",  # uncanny light
        "v": "url(#v)",  # the sky, through a window
        "x": "url(#x)",  # a shaft of light
    }
