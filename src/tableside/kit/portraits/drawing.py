"""The portraits that every game has: heroes, villains, and everyone else."""

from tableside.kit.chance import Chance
from tableside.kit.portraits.pen import WHITE, flat, mix
from tableside.kit.portraits.sitters import Sitter
from tableside.kit.portraits.supers import costumed

_GROUNDS = ("#e9c07c", "#9cc7c4", "#b6c98f", "#e7a99a", "#b9b2dc", "#9dbde0")


def draw(kind: str, detail: str, chance: Chance) -> str:
    sitter = Sitter(detail, chance)
    if kind in ("hero", "villain"):
        return costumed(sitter, kind == "villain")
    ground = "#3f6470" if sitter.has("ghost") else chance.pick(_GROUNDS)
    sitter.cloth = mix(sitter.cloth, "#6f6a70", 0.25)
    # A look that lists several things is taken to have listed everything.
    usual = ("", "", "beard", "moustache") if len(sitter.words) < 2 else ()
    face = sitter.ears() + sitter.head() + sitter.marks() + sitter.eyes() + sitter.nose()
    head = face + sitter.whiskers(*usual) + sitter.mouth() + sitter.worn()
    halo = flat("M10 46a38 38 0 1 0 0-.1z", WHITE, 0.28)
    return sitter.picture(ground, halo, sitter.outfit(), head, sitter.back_hair())
