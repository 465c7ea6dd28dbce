"""Heroes and villains: a mask, two colours and an emblem."""

from tableside.kit.portraits.pen import GOLD, INK, WHITE, both, disc, flat, line, mix, shape
from tableside.kit.portraits.sitters import Sitter
from tableside.kit.portraits.wardrobe import COLOURS

# Each starts from the middle of the badge, and keeps within 8 units of it.
EMBLEMS = {
    "star": "m0-8l2 5.5 6 .2-4.7 3.6 1.7 5.7-5-3.4-5 3.4 1.7-5.7-4.7-3.6 6-.2z",
    "bolt": "m3-8l-8 9h4l-2 7 8-10h-4z",
    "flame": "m0-8c1 4 6 6 5 11-1 5-9 5-10 0q-1-3 2-6 0 3 2 3-1-4 1-8z",
    "wave": "m-7-4q3.5-4 7 0t7 0v3q-3.5 4-7 0t-7 0zm0 6q3.5-4 7 0t7 0v3q-3.5 4-7 0t-7 0z",
    "wind": "m-7-6h14l-1 3h-12zm2 4h10l-1 3h-7zm3 4h6l-5 5z",
    "snow": "m0-8l1.5 5.4 5.4-1.4-3.9 4 3.9 4-5.4-1.4-1.5 5.4-1.5-5.4-5.4 1.4 3.9-4-3.9-4 5.4 1.4z",
    "moon": "m2-7a7 7 0 1 0 5 10 6.5 6.5 0 0 1-5-10z",
    "sun": "m0-8l2 3 4-1-1 4 3 2-3 2 1 4-4-1-2 3-2-3-4 1 1-4-3-2 3-2-1-4 4 1z",
    "eye": "m-8 0q8-10 16 0-8 10-16 0zm5 0a3 3 0 1 0 0-.1z",
    "wings": "m0-1l-8-5q0 8 5 8l3 5 3-5q5 0 5-8z",
    "claws": "m-3-6q0 6-3 10-2-5 3-10zm5-1q1 8-4 14-1-7 4-14zm4 3q1 6-4 10 0-5 4-10z",
    "cog": "m-2-7h4v2l2 1 2-1 2 3-2 1v2l2 1-2 3-2-1-2 1v2h-4v-2l-2-1-2 1-2-3 2-1v-2l-2-1 2-3 2 1 2-1zm0 7a2 2 0 1 0 0-.1z",
    "atom": "m0 0l-7 0a7 7 0 0 1 3.5-6zl3.5-6a7 7 0 0 1 3.5 6zl3.5 6a7 7 0 0 1-7 0z",
    "shield": "m0-7l6 2q0 9-6 12-6-3-6-12z",
    "skull": "m-3 7v-3c-7-4-3-11 3-11s10 7 3 11v3zm-1-8a1.7 1.7 0 1 0 0-.1zm4.6 0a1.7 1.7 0 1 0 0-.1z",
    "ticket": "m-7-4h14v2q-3 2 0 4v2h-14v-2q3-2 0-4z",
    "hand": "m-3 7l-4-7 2-1 2 2v-7h2v5h.5v-6h2v6h.5v-5h2v5h.5v-3h1.5v7l-2 4z",
}
_ANYONES = ("star", "bolt", "shield", "sun", "wings", "atom")
# A costume's trim, and a ground that it stands out from.
_SCHEMES = {
    "red": (GOLD, "#58b7e6"), "blue": ("#e8413f", "#ffd257"), "green": (GOLD, "#ffab7a"),
    "purple": ("#6fe0c2", "#ffcf70"), "orange": ("#27407f", "#7fd3cf"),
    "teal": ("#fff1d0", "#ff8f75"), "black": (GOLD, "#f2665a"), "white": ("#3d7be0", "#5aa9ee"),
}  # fmt: skip
_LAIRS = ("#5f8f3a", "#a3304c", "#6a5aa8", "#2f7f86", "#b0622a")
_RAYS = "M48 48L36 0h24zL96 10v24zL96 62v24zL0 10v24zL0 62v24zL0 0h18zL78 0h18z"
_DOMINOES = (
    "M29 36q10-3 19 2 9-5 19-2 0 12-10 12-6 0-9-4-3 4-9 4-10 0-10-12z",
    "M24 29q12 4 24 9 12-5 24-9-2 19-15 20l-9-4-9 4q-13-1-15-20z",
)
_FLASHES = (
    "M44 16h8l-1 49h-6z",
    "M34 24l14 9 14-9 3 10-17 17-17-17z",
    "M31 49l17 4 17-4q-3 14-17 17-14-3-17-17zM48 18l4 7-4 8-4-8z",
)
_MASKS = (
    "domino",
    "cowl",
    "winged",
    "visor",
    "hood",
    "helm",
    "full",
    "bare",
    "goggles",
    "patchwork",
)
_HEROIC = ("domino", "domino", "domino", "cowl", "winged", "visor", "hood", "full")
_VILLAINOUS = ("domino", "cowl", "visor", "hood", "helm", "helm")


def costumed(sitter: Sitter, is_villain: bool) -> str:
    trim, ground = _SCHEMES[sitter.colour]
    if is_villain:
        sitter.cloth, ground = mix(sitter.cloth, INK, 0.25), sitter.chance.pick(_LAIRS)
    mask = sitter.choose(_MASKS, _VILLAINOUS if is_villain else _HEROIC)
    emblem = EMBLEMS[sitter.choose(EMBLEMS, ("skull", "eye", "claws") if is_villain else _ANYONES)]
    collar = "M38 76L13 52q2 16 9 25z" if is_villain else "M39 70Q10 70 3 99h16q3-19 20-25z"
    body = (
        both(shape(collar, trim))
        + shape(sitter.chance.pick(_BADGES), INK if sitter.colour != "black" else trim)
        + flat(f"M48 84{emblem}", INK if sitter.colour == "black" else _bright(trim))
    )
    head, shows_hair = _masked(sitter, mask, trim, is_villain)
    back = sitter.back_hair() if shows_hair else ""
    return sitter.picture(ground, flat(_RAYS, WHITE, 0.14 if is_villain else 0.3), body, head, back)


_BADGES = (
    "M38 84a10 10 0 1 0 0-.1z",
    "M39 75h18l4 7-13 15-13-15z",
    "M48 73l11 5v12l-11 5-11-5V78z",
)


def _bright(trim: str) -> str:
    return trim if sum(bytes.fromhex(trim[1:])) > 450 else WHITE


def _masked(sitter: Sitter, mask: str, trim: str, is_villain: bool) -> tuple[str, bool]:
    """The head, and whether its hair shows."""
    cloth, glow = sitter.cloth, "#ffe95c" if is_villain else WHITE
    slits = both(
        flat("M35 39l10 3q-7 6-10-3z" if is_villain else "M35 41q5-3 10 1-6 5-10-1z", glow)
    )
    moods = ("leer", "grim", "leer") if is_villain else ("grin", "smirk", "smile")
    lower = sitter.nose() + sitter.whiskers() + sitter.mouth(*moods)
    face = sitter.head() + sitter.marks() + lower
    domino = shape(sitter.chance.pick(_DOMINOES), mix(cloth, INK, 0.2)) + slits
    cowl = shape("M30 53V36c0-15 8-22 18-22s18 7 18 22v17l-9-5-9 2-9-2z", cloth)
    cowl += line("M35 26q3-7 10-8", mix(cloth, WHITE, 0.45), 2)
    match mask:
        case "cowl":
            ears = both(
                shape(sitter.chance.pick(("M30 32l-3-19 13 6z", "M31 48q-9-6 0-14z")), cloth)
            )
            shadows = both(shape("M31 31l16 10q-14 14-16-10z", mix(trim, INK, 0.45)))
            return ears + face + cowl + shadows + slits, False
        case "winged":
            wing = both(shape("M32 44Q19 39 17 21l8 7-1-8q10 9 8 24z", trim))
            return face + cowl + wing + shape("M48 19l4 8-4 9-4-9z", trim) + slits, False
        case "full":
            stripe = shape(sitter.chance.pick(_FLASHES), trim)
            lenses = both(shape("M33 35q10 2 12 10-13 5-12-10z", glow))
            return sitter.head(cloth) + stripe + lenses, False
        case "hood":
            hood = shape("M48 8Q22 17 22 52q3 15 26 19 23-4 26-19Q74 17 48 8z", cloth)
            brim = shape("M48 12Q27 20 27 50q6-20 21-24 15 4 21 24 0-30-21-38z", cloth)
            shade = flat("M31 47V28h34v19l-17-2z", INK)
            return hood + face + shade + slits + brim + line(
                "M30 42q6-13 18-16 12 3 18 16", trim
            ), False
        case "helm":
            horns = both(shape("M32 31Q16 27 21 9q3 12 15 12z", trim))
            helm = "M29 60V35c0-28 38-28 38 0v25l-7 4-1-16-11-1-11 1-1 16z"
            gap = shape("M33 36l15 4 15-4-2 10H35z", INK)
            crest = shape("M48 10l4 12-4 17-4-17z", trim)
            return horns + face + shape(
                helm, mix(cloth, "#aab0c0", 0.4)
            ) + gap + slits + crest, False
        case "patchwork":
            patches = zip(_PATCHES, COLOURS.values(), strict=False)
            sewn = "".join(shape(outline, colour) for outline, colour in patches)
            buttons = both(disc(40, 42, 4.5, WHITE), line("M40 42h0", INK, 3))
            return sitter.head("#b98d5a") + sewn + buttons + line(
                "M40 57h16m-13-2v4m5-4v4m5-4v4"
            ), False
        case "visor":
            band = shape("M29 36q19 3 38 0v8l-5 4-14-2-14 2-5-4z", mix(cloth, INK, 0.3))
            worn = band + line("M34 41q14 2 28 0", "#ff5a4f" if is_villain else "#8ff6ff", 3)
        case "domino":
            worn = domino
        case _:
            worn = sitter.eyes("grim" if is_villain else "bold")
    return sitter.ears() + face + worn + sitter.worn(), True


_PATCHES = (
    "M31 38l-6-16 4-2 4 7-2-15 5-1 3 12 1-14h5l1 16 3 9z",
    "M48 35l-1-24h5l1 11 4-12 4 2-2 13 7-9 3 3-4 21z",
    "M31 44l12 4-4 14q-8-5-8-18z",
    "M65 43l-13 6 5 13q8-6 8-19z",
)
