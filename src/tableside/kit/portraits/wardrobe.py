"""Colours, hair, hats and clothes, each under the word that asks for it."""

from tableside.kit.portraits.pen import GOLD, INK, WHITE, both, disc, flat, line, mix, shape

# fmt: off
SKINS = {"pale": "#f8d5bc", "tan": "#e2aa7a", "brown": "#b87a4f", "dark": "#875436"}
HAIR_COLOURS = {"raven": "#2f2838", "chestnut": "#63391f", "ginger": "#cf5f26", "blond": "#efc75e",
                "silver": "#dfe0e6"}
COLOURS = {"red": "#d6333a", "blue": "#2a62cf", "green": "#238f52", "purple": "#7139ad",
           "orange": "#ee7a1e", "teal": "#12909c", "black": "#39354a", "white": "#f1f0f5"}

_CAP = "M30 41C25 19 37 12 48 12s23 7 18 29"
_PARTED = f"{_CAP}Q61 29 48 23 35 29 30 41z"
# What hangs behind the head, and what lies over it.
HAIR = {
    "crop": ("", f"{_CAP}l-3-5-2-9q-13-4-26 0l-2 9z"),
    "quiff": ("", "M30 41c-4-14-2-21 4-24 4-9 21-10 32-7l-3 5q7 8 3 26l-3-5-2-10q-14 5-25-1l-3 11z"),
    "spiky": ("", "M30 41l-4-18 5 1-1-10 7 3 3-9 7 6 7-7 3 9 8-2-1 9 6-1-4 19-4-13-7 2-3-4-7 4-4-4-7 3z"),
    "curly": ("M30 50a7 7 0 0 1-6-12 8 8 0 0 1 2-14 9 9 0 0 1 11-11 11 9 0 0 1 22 0 9 9 0 0 1 11 11 "
              "8 8 0 0 1 2 14 7 7 0 0 1-6 12z",
              f"{_CAP}q-4-3-3-9-6 1-7-5-4 3-8 0-4 3-8 0-1 6-7 5 1 6-3 9z"),
    "bald": ("", ""),
    "bob": ("M25 59C20 24 32 12 48 12s28 12 23 47q-23 7-46 0z", f"{_CAP}l-4-11q-14-3-28 0z"),
    "long": ("M20 72q7-12 5-32c-1-20 10-28 23-28s24 8 23 28q-2 20 5 32z",
             f"{_CAP}Q59 34 56 24 47 33 34 33z"),
    "bun": ("M40 16a9 8 0 1 1 16 0z", _PARTED),
    "plaits": ("M31 42q-9 6-6 11-5 5-1 9l-3 8 8-2-1-5q6-3 3-9zM65 42q9 6 6 11 5 5 1 9l3 8-8-2 1-5q-6-3-3-9z",
               _PARTED),
}
# fmt: on
STYLES = {
    "man": ("crop", "quiff", "spiky", "curly", "bald", "quiff"),
    "woman": ("bob", "long", "bun", "curly", "plaits", "long"),
}


def hats(cloth: str) -> dict[str, str]:
    dark, felt = mix(cloth, INK, 0.35), "#38313f"
    return {
        "cap": shape("M28 31C22 17 38 11 50 11s24 8 18 20z", dark)
        + shape("M28 31q20-9 40 0-20 5-40 0z", cloth),
        "peaked": shape("M31 27l-6-10q23-12 46 0l-6 10z", dark)
        + shape("M30 27h36l2 4q-20 6-40 0z", felt)
        + disc(48, 19, 3, GOLD),
        "bowler": shape("M31 27C29 5 67 5 65 27z", felt)
        + line("M33 24h30", "#a8323a", 3)
        + shape("M23 25q25 5 50 0-1 7-25 7t-25-7z", felt),
        "tophat": shape("M33 27L30 6h36l-3 21z", felt)
        + line("M34 22h28", "#7139ad", 3.5)
        + shape("M22 25q26 4 52 0-2 6-26 6t-26-6z", felt),
        "hardhat": shape("M29 29C28 5 68 5 67 29z", GOLD)
        + shape("M45 10h6v14h-6zM25 28h46v4H25z", "#ffdd70"),
        "nurse": shape("M35 23l-3-12q16-5 32 0l-3 12q-13-4-26 0z", WHITE)
        + line("M45 15h6m-3-3v6", COLOURS["blue"], 2),
        "headscarf": shape(
            "M48 66C19 62 21 11 48 11s29 51 0 55c20-10 22-34 0-41-22 7-20 31 0 41l-9 7 8 1 1-8 3 9 7-3z",
            mix(cloth, WHITE, 0.3),
        ),
    }


SHOULDERS = "M8 99q1-21 22-25l10-4h16l10 4q21 4 22 25z"


def outfits(cloth: str) -> dict[str, str]:
    dark, light = mix(cloth, INK, 0.35), mix(cloth, WHITE, 0.55)
    lapels = both(shape("M39 69l-8 7 5 5-2 4 14 14z", dark))
    shirt = shape("M38 70l10 5 10-5-10 29z", WHITE)
    return {
        "tie": shirt + shape("M45 75h6l-1 5 2 12-4 6-4-6 2-12z", "#b32b3a") + lapels,
        "coat": shape("M38 70q10 9 20 0L48 99z", light) + lapels,
        "collar": line("M48 78v20") + both(shape("M39 68l9 9-8 6-7-10z", light)),
        "scarf": shape("M52 78l2 19h9l-3-22zM35 68q13 8 26 0l3 7q-16 11-32 0z", light),
        "jumper": shape("M38 69q10 8 20 0l3 4q-13 12-26 0z", dark)
        + line("M14 90l8-4 9 5 8-5 9 5 9-5 8 5 9-5 8 4", light, 2.5),
        "pearls": shape("M38 69q10 8 20 0l4 4q-14 14-28 0z", WHITE) + _beads(WHITE, 4),
        "chain": both(shape("M39 69l-13 5 6 25h10z", WHITE))
        + _beads(GOLD, 5)
        + disc(48, 89, 5, GOLD),
    }


def _beads(colour: str, size: int) -> str:
    string = line("M31 75q17 22 34 0", colour, size)
    return f'<g stroke-dasharray="0 {size + 0.5}">{string}</g>'


def eyewear() -> dict[str, str]:
    lenses = both(disc(40, 42, 6.5, "#c9973f"), disc(40, 42, 4.3, "#9fe8ea"))
    return {
        "glasses": both(disc(40.5, 42, 5.6, "none"), line("M35 41l-4-2m15 2h2")),
        "goggles": shape("M30 39h36v6H30z", "#4a3426")
        + lenses
        + flat("M37 43l4-4 1 1-4 4zM53 43l4-4 1 1-4 4z", WHITE),
    }
