"""A head for each breed, and for the things that they meet, by gaslight."""

from collections.abc import Callable

from tableside.kit import Chance
from tableside.kit.portraits import Sitter, draw
from tableside.kit.portraits.pen import GOLD, INK, WHITE, both, disc, flat, line, mix, shape

_PINK, _BRASS, _EMBER = "#e79a9a", "#cf9d45", "#ff7a3c"


def _glare(colour: str, x: int = 40) -> str:
    return both(shape(f"M{x - 5} 38l10 4q-8 7-10-4z", colour), line(f"M{x} 41v2", INK, 2))


def _human(s: Sitter) -> str:
    face = s.ears() + s.head() + s.eyes("grim", "bold") + s.nose() + s.marks()
    soot = flat("M34 49l7-2-1 4-5 2z", INK, 0.2)
    mouth = s.whiskers("", "moustache", "beard") + s.mouth("grim", "smirk")
    return face + soot + mouth + s.worn("cap", "cap", "bowler", "")


def _elve(s: Sitter) -> str:
    s.style = "long"
    s.hair_colour = s.chance.pick(("#ece9e0", "#e9cf7a", "#2f2838", "#a7452a"))
    ears = both(shape("M32 50Q19 44 13 24q12 6 19 15z", s.skin), line("M29 44l-9-11", INK, 0.7))
    head = shape("M32 36c0-26 32-26 32 0v8Q60 60 48 68 36 60 32 44z", s.skin)
    circlet = line("M35 31l13 3 13-3", GOLD, 1.6) + shape("M48 30l2 4-2 4-2-4z", "#4fd0a0")
    locks = shape("M30 46C24 19 37 12 48 12s24 7 18 34Q61 28 48 21 35 28 30 46z", s.hair_colour)
    face = _glare("#bff0d8") + s.nose() + s.mouth("grim", "smirk") + s.marks()
    return ears + head + face + circlet + locks


def _dwarf(s: Sitter) -> str:
    s.hair_colour = hair = s.chance.pick(("#cf5f26", "#7a4524", "#d9d6d0", "#e0b04e"))
    beard = "M28 43q6 9 20 6 14 3 20-6 7 19-5 29l-4 10-5-5-6 9-6-9-5 5-4-10q-12-10-5-29z"
    strands = line("M36 63l2 9m22-9l-2 9M48 66v10", mix(hair, INK, 0.4))
    moustache = shape("M48 50q-12-2-16 11 10 1 16-6 6 7 16 6-4-13-16-11z", mix(hair, WHITE, 0.2))
    helmet = shape("M28 33C27 7 69 7 68 33z", s.chance.pick(("#8e97a3", "#8a5a34", "#5d6470")))
    lamp = shape("M26 30h44v5H26z", _BRASS) + disc(48, 24, 5.5, _BRASS) + disc(48, 24, 3, "#fff3b0")
    nose = disc(48, 48, 4.6, mix(s.skin, "#d8433c", 0.35))
    face = s.ears() + s.head() + s.eyes("grim") + s.marks()
    return face + shape(beard, hair) + strands + moustache + nose + helmet + lamp


def _goblin(s: Sitter) -> str:
    s.skin = s.chance.pick(("#84b547", "#a3b840", "#5fa562"))
    ears = both(
        shape("M32 52Q12 52 7 30q16 1 26 9z", s.skin), flat("M29 47q-11-1-16-12l16 6z", _PINK)
    )
    head = shape("M28 42c0-27 40-27 40 0q1 16-20 24-21-8-20-24z", s.skin)
    grin = shape("M35 52q13 6 26 0-4 10-13 10t-13-10z", INK)
    teeth = flat("M37 53l3 5 2-3 3 4 3-4 3 4 3-4 2 3 3-5q-11 4-22 0z", WHITE)
    tuft = shape("M41 24l-3-10 7 5 3-10 3 10 7-4-3 9z", s.hair_colour)
    ring = line("M74 50a3 3 0 1 0 4-2", GOLD, 1.6)
    nose = shape("M46 43l-3 7 5 4 5-4-3-7", mix(s.skin, INK, 0.12))
    s.style = "bald"
    top = s.chance.pick((tuft, tuft, s.worn("cap", "bowler")))
    return ears + head + _glare("#ffe14f", 39) + grin + teeth + nose + s.marks() + ring + top


def _ratfolk(s: Sitter) -> str:
    s.skin = fur = s.chance.pick(("#9b8f8a", "#94704f", "#ddd5ca", "#76707d"))
    ears = both(disc(28, 25, 11, fur), line("M28 25h0", _PINK, 14))
    head = shape("M48 21q19 0 19 22l3 5-6 1Q58 62 48 66 38 62 32 49l-6-1 3-5q0-22 19-22z", fur)
    muzzle = flat("M48 38l9 19q-9 12-18 0z", WHITE, 0.35)
    eyes = both(
        disc(39, 42, 3, "#b3202c" if s.has("foe") else INK),
        line("M34 36l9 3M40 57l-19-4m19 6l-18 4"),
    )
    teeth = shape("M45 62h6v8h-6zm3 0v8", "#fbe9b0") + shape("M43 56h10q0 5-5 6-5-1-5-6z", _PINK)
    s.style = "bald"
    hat = s.marks() + s.worn("", "", "cap", "bowler")
    return ears + head + muzzle + eyes + line("M38 41h0m18 0h0", WHITE) + teeth + hat


def _fairy(s: Sitter) -> str:
    s.words.append("child")
    s.hair_colour = s.chance.pick(("#f06fae", "#55c9d6", "#a77be8", "#ffb43c"))
    s.style = s.chance.pick(("spiky", "bob", "quiff"))
    feelers = both(line("M42 17q-2-8-9-9"), disc(32, 8, 2.2, GOLD))
    ears = both(shape("M32 49l-11-14 12 5z", s.skin))
    face = s.head() + s.marks() + s.eyes("grim") + s.mouth("leer", "smirk")
    return feelers + ears + face + s.hair()


def _halftroll(s: Sitter) -> str:
    s.skin = s.chance.pick(("#8ba0a6", "#8f9c7d", "#9a93ad"))
    head = shape("M31 32c0-21 34-21 34 0q9 14 8 26-2 14-25 14T23 58q-1-12 8-26z", s.skin)
    moss = shape("M35 22l2-9 5 4 5-7 4 6 7-4 3 10q-13-3-26 0z", s.hair_colour)
    eyes = both(disc(40, 38, 2.6, "#ffe9a0"), line("M40 38h0", INK, 2))
    brow = shape("M31 31q17 4 34 0v5q-17 2-34 0z", mix(s.skin, INK, 0.3))
    nose = shape("M45 38q-9 13 3 13t3-13", mix(s.skin, "#b06a6a", 0.3))
    tusks = line("M32 60q16-5 32 0M43 66h10") + both(shape("M33 60q-3-7 0-13 2 7 6 12z", WHITE))
    ears = both(shape("M30 35l-11-3q0 11 8 12z", s.skin))
    return ears + head + moss + eyes + brow + nose + tusks + s.marks()


def _clockwerck(s: Sitter) -> str:
    s.skin = metal = "#77808c" if s.has("foe") else s.chance.pick((_BRASS, "#c4784a", "#a9b3b8"))
    dark, lamp = mix(metal, INK, 0.4), _EMBER if s.has("foe") else "#8ff0ff"
    pipe = shape("M55 20V10h7v14z", dark) + line("M63 7h4", "#e9e2d6", 5)
    head = shape("M24 37h48v12H24z", dark) + shape("M30 34c0-24 36-24 36 0v24l-7 8H37l-7-8z", metal)
    eyes = disc(40, 41, 7, dark) + disc(40, 41, 4.2, lamp) + disc(57, 41, 4, lamp)
    grille = shape("M38 53h20v8H38zm4 0v8m4-8v8m4-8v8m4-8v8", "#efe4c8")
    rivets = line("M35 27h0m7 0h0m6 0h0m6 0h0m7 0h0M34 54h0m28 0h0", INK, 1.8)
    return pipe + head + line("M31 31h34M48 16v7", dark) + eyes + grille + rivets + s.marks()


def _demon(s: Sitter) -> str:
    s.skin = "#d9cfdc" if s.has("pale") else s.chance.pick(("#d1483a", "#c23c52"))
    s.style, s.build, s.hair_colour = "bald", "man", "#2f2838"
    ears = both(shape("M32 50L20 34l12 5z", s.skin))
    horns = both(shape("M34 24Q20 21 23 6q4 10 16 11z", "#f0dfb4"))
    face = s.head() + _glare("#ffd83c") + s.nose() + s.whiskers() + s.mouth("leer")
    return ears + face + both(flat("M42 57l2 6 2-5z", WHITE)) + s.worn() + horns


def _dead(s: Sitter) -> str:
    s.skin, s.style = "#dcd9c0", "bald"
    skull = shape("M30 38c0-29 36-29 36 0q1 13-7 16v9q-11 6-22 0v-9q-8-3-7-16z", s.skin)
    sockets = both(disc(40, 42, 5, INK), line("M40 42h0", "#8dffb0", 2.6))
    teeth = line("M38 59h20m-16-3v7m4-7v8m4-8v8m4-8v7")
    return skull + sockets + shape("M48 48l2 5h-4z", INK) + teeth + s.worn()


def _hound(s: Sitter) -> str:
    s.skin = fur = s.chance.pick(("#5b5260", "#6e4a38"))
    head = shape("M48 22l9 1 11-14 2 27q2 18-10 24H36Q24 54 26 36l2-27 11 14z", fur)
    muzzle = shape("M42 44h12l7 16q-2 10-13 10T35 60z", mix(fur, WHITE, 0.25))
    jaws = shape("M43 49h10l-5 6zM38 60q10-5 20 0-10 11-20 0z", INK)
    fangs = both(flat("M40 59l2 6 3-7z", WHITE), flat("M31 17l6 8-7 5z", _PINK))
    return head + _glare(_EMBER, 38) + muzzle + jaws + fangs


# How each kind is drawn, and the light that it stands in.
_HEADS: dict[str, tuple[Callable[[Sitter], str], str]] = {
    "human": (_human, "#c9a262"),
    "elve": (_elve, "#5f9a82"),
    "dwarf": (_dwarf, "#6f8fb0"),
    "goblin": (_goblin, "#9a6aa0"),
    "ratfolk": (_ratfolk, "#a9ab62"),
    "fairy": (_fairy, "#4f4a94"),
    "halftroll": (_halftroll, "#cf8a52"),
    "clockwerck": (_clockwerck, "#3f7f88"),
}
_KIN = {"rat": "ratfolk", "engine": "clockwerck"}
_FOES = {"demon": _demon, "dead": _dead, "hound": _hound}
_FOE_GROUND = "#8a2f35"
# So that two of one breed can be told apart.
_LAMPS = ("#ffd257", "#ff7a5c", "#58b7e6", "#7fd38f", "#39354a")
_WEARERS = ("elve", "dwarf", "goblin", "ratfolk", "halftroll", "clockwerck")
_KEEPSAKES = (
    "",
    "",
    line("M33 34l31 10") + shape("M51 38h12q1 10-6 10t-6-10z", INK),
    line("M51 42a5.5 5.5 0 1 0 0-.1M62 43q5 10 2 22", GOLD, 1.5),
    line("M54 59l12 5", "#5a3420", 2.4) + shape("M64 57h8v6q-4 6-8 0z", "#8a5a34"),
    shape("M33 47l9 2-1 4-9-2z", "#f3dfc0"),
)
_WINGS = both(
    shape("M40 76Q2 62 5 24q26 10 35 52zQ12 88 4 66q18-4 36 10z", "#cdeffa"),
    line("M36 70L12 35", "#7fb4d6"),
)


def portrait(kind: str, detail: str, chance: Chance) -> str:
    kind = _KIN.get(kind, kind)
    if kind not in _HEADS and kind not in _FOES:
        return draw(kind, detail, chance)
    sitter = Sitter(detail, chance)
    sitter.cloth = mix(sitter.cloth, "#54463a", 0.5)
    head_of, ground = _HEADS.get(kind) or (_FOES[kind], _FOE_GROUND)
    head = head_of(sitter) + (chance.pick(_KEEPSAKES) if kind in _WEARERS else "")
    ground = _FOE_GROUND if sitter.has("foe") else mix(ground, chance.pick(_LAMPS), 0.35)
    behind = flat("M10 46a38 38 0 1 0 0-.1z", "#ffe2a0", 0.3) + (_WINGS if kind == "fairy" else "")
    back = sitter.back_hair() if kind in ("human", "elve", "fairy") else ""
    return sitter.picture(ground, behind, sitter.outfit("coat", "collar", "scarf"), head, back)
