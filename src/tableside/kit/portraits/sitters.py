"""Someone sitting for a portrait. Words settle what they name, and chance settles the rest."""

from collections.abc import Iterable, Sequence

from tableside.kit.chance import Chance
from tableside.kit.portraits import wardrobe
from tableside.kit.portraits.pen import (
    INK,
    WHITE,
    both,
    disc,
    flat,
    framed,
    line,
    mix,
    scaled,
    shape,
)  # fmt: skip

_CROWN = "M31 36c0-14 7-20 17-20s17 6 17 20"
_JAWS = {
    "stout": "c7 17 2 31-17 31s-24-14-17-31z",
    "child": "v8c0 12-7 19-17 19s-17-7-17-19z",
    "woman": "v9c0 11-10 20-17 20s-17-9-17-20z",
    "man": "v13c0 7-4 11-9 15q-8 4-16 0c-5-4-9-8-9-15z",
}
_BROWS = {"grim": "M36 35l9 3", "calm": "M36 37q4-3 8-1", "bold": "M36 36l8 1"}
_MOUTHS = {
    "smile": line("M42 55q6 5 12 0"),
    "smirk": line("M43 57q7 1 11-3"),
    "grin": shape("M41 54q7 2 14 0-2 6-7 6t-7-6z", WHITE),
    "grim": line("M43 57q5-2 10 0"),
    "leer": shape("M40 54q9 3 17-2-2 8-9 8-5 0-8-6z", WHITE) + line("M45 56v3m5-4v4", INK, 0.7),
}


class Sitter:
    """The head is drawn between 31 and 65 across and 16 and 66 down, with its eyes at 42."""

    def __init__(self, detail: str, chance: Chance) -> None:
        self.words, self.chance = detail.split("-"), chance
        self.build = self.choose(wardrobe.STYLES)
        tone = self.choose(wardrobe.SKINS)
        self.skin = "#c3dcd8" if self.has("ghost") else wardrobe.SKINS[tone]
        usual = ["raven", "chestnut", *["ginger", "blond"] * (tone in ("pale", "tan"))]
        shade = self.choose(wardrobe.HAIR_COLOURS, ["silver"] if self.has("old") else usual)
        self.hair_colour = wardrobe.HAIR_COLOURS[shade]
        self.style = self.choose(wardrobe.HAIR, wardrobe.STYLES[self.build])
        self.colour = self.choose(wardrobe.COLOURS, list(wardrobe.COLOURS)[:-1])
        self.cloth = wardrobe.COLOURS[self.colour]

    def has(self, word: str) -> bool:
        return word in self.words

    def choose(self, known: Iterable[str], usual: Sequence[str] = ()) -> str:
        """The word that was asked for, or else one of the `usual`, or else any."""
        known = list(known)
        # Chance is spent either way, so that one more word changes nothing else.
        spare = (usual or known)[self.chance.below(5040) % len(usual or known)]
        return next((word for word in self.words if word in known), spare)

    def picture(self, ground: str, behind: str, body: str, head: str, back: str = "") -> str:
        """`back` is the part of the head that the shoulders cover, such as long hair."""
        neck = shape("M40 58v13q8 8 16 0V58z", mix(self.skin, INK, 0.2))
        torso = shape(wardrobe.SHOULDERS, self.cloth)
        figure = (back and scaled(1.1, 36, back)) + torso + neck + body + scaled(1.1, 36, head)
        return framed(ground, behind, scaled(0.9, 92, figure) if self.has("child") else figure)

    def head(self, fill: str = "") -> str:
        jaw = next((word for word in _JAWS if self.has(word)), self.build)
        shadow = flat("M57 19q8 5 8 17v10q-1 11-13 18 12-18 5-45z", INK, 0.13)
        return shape(_CROWN + _JAWS[jaw], fill or self.skin) + shadow

    def ears(self) -> str:
        return disc(30.5, 44, 3.6, self.skin) + disc(65.5, 44, 3.6, self.skin)

    def eyes(self, *moods: str) -> str:
        brow = self.choose(_BROWS, moods or ("calm", "bold"))
        lashes = "M37 42l-2-2" if self.build == "woman" else ""
        return (
            both(flat("M36.5 42q4-5 8 0-4 4-8 0z", WHITE), line(f"M36.5 42q4-4.5 8 0{lashes}"))
            + line("M41 42h0m14 0h0", INK, 3.6)
            + both(line(_BROWS[brow], mix(self.hair_colour, INK, 0.5), 1.8))
        )

    def nose(self) -> str:
        return line("M49 45l2 5q-2 2-5 1", mix(self.skin, INK, 0.55))

    def mouth(self, *moods: str) -> str:
        mood = self.choose(_MOUTHS, moods or ("smile", "smirk", "grin"))
        if self.build == "woman" and mood in ("smile", "smirk") and not self.has("child"):
            return flat("M42 55q4-2 6-1 2-1 6 1-6 8-12 0z", "#b5303f") + line(
                "M42 55q6 3 12 0", INK, 0.8
            )
        return _MOUTHS[mood]

    def marks(self) -> str:
        """What age, youth and wounds leave on a face."""
        crease = mix(self.skin, INK, 0.4)
        marks = {
            "old": line("M37 47q3 1 5 0m12 0q2 1 5 0M41 51l-2 5m16-5l2 5M42 31h12", crease, 0.8),
            "child": line("M37 51h1m20 0h1", mix(self.skin, "#e0485a", 0.35), 5),
            "scar": line("M60 45l-4 11m0-8l5 2m-6 2l5 2", "#8c2330", 1),
        }
        return "".join(mark for word, mark in marks.items() if self.has(word))

    def whiskers(self, *usual: str) -> str:
        moustache = "M48 52q-7-3-12 3 7 3 12-1 5 4 12 1-5-6-12-3z"
        beard = "M31 46q3 9 9 7 8-4 16 0 6 2 9-7c1 16-7 24-17 24s-18-8-17-24zM42 56q6 7 12 0z"
        styles = {"beard": beard, "moustache": moustache}
        worn = self.choose(styles, usual if usual and self.build == "man" else ("",))
        return shape(styles[worn], self.hair_colour) if worn else ""

    def back_hair(self) -> str:
        outline = wardrobe.HAIR[self.style][0]
        return outline and shape(outline, self.hair_colour)

    def hair(self) -> str:
        if not (outline := wardrobe.HAIR[self.style][1]):
            return line("M38 23q3-3 7-3", mix(self.skin, WHITE, 0.6), 2)
        shine = line("M36 21q4-4 10-4", mix(self.hair_colour, WHITE, 0.3), 1.6)
        return shape(outline, self.hair_colour) + shine

    def worn(self, *usual_hats: str) -> str:
        """Eyewear, hair and a hat. A hat flattens whatever hair would stand above it."""
        hats = wardrobe.hats(self.cloth)
        hat = hats.get(self.choose(hats, usual_hats or ("",)), "")
        eyewear = "".join(pair for word, pair in wardrobe.eyewear().items() if self.has(word))
        if self.has("headscarf"):
            self.style = "bun"
        if hat and self.style in ("quiff", "spiky", "bun"):
            self.style = "crop"
        return eyewear + self.hair() + hat

    def outfit(self, *usual: str) -> str:
        outfits = wardrobe.outfits(self.cloth)
        return outfits[self.choose(outfits, usual or ("coat", "collar", "scarf", "jumper"))]
