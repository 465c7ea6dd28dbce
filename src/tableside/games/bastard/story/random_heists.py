"""Random heists of bare numbers: for the lab, and for a Skipper who supplies the words."""

from collections.abc import Sequence

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.story.heists import TOUGHEST_GUARD, Challenge, Foe, Heist
from tableside.kit import Chance, replace
from tableside.kit.text import fold

_USUAL_HIT_DICE = 3
_WAYS_IN = (
    Challenge(subject="talk"),
    Challenge(subject="recon"),
    Challenge(subject="climbing", pool="brawn", tags=("flying",), harm=4),
    Challenge(subject="stealth", tags=("small", "too_big")),
    Challenge(subject="locks", tags=("small", "too_big")),
)
_OBSTACLES = (
    *(Challenge(subject=each) for each in ("locks", "repair", "faith", "recon", "talk")),
    *(Challenge(subject=each, harm=4) for each in ("traps", "machines")),
    *(Challenge(subject=each, tags=("magic",)) for each in ("constructs", "magic")),
    Challenge(pool="brawn", tags=("force", "stone", "giant")),
)
_HAZARDS = (
    *(Challenge(save=each) for each in ("reflex", "stomach", "withstand", "stress")),
    Challenge(save="sanity", tags=("magic",)),
)
_WAYS_OUT = (
    Challenge(subject="climbing", pool="brawn", harm=4),
    Challenge(subject="talk"),
    Challenge(subject="stealth"),
    Challenge(subject="machines", harm=4),
    Challenge(pool="brawn", tags=("force", "giant"), harm=4),
)
_SQUADS = (
    ("Bailiff", "Bailiff's imp"),
    ("Rat king", "Fat rat", "Thin rat"),
    ("Warden engine",),
    ("Tall apprentice", "Spotty apprentice"),
    ("Hellhound",),
)


def random_heist(chance: Chance, packs: tuple[Pack, ...] = ()) -> Heist:
    first, second = chance.draw(_OBSTACLES, 2)
    foes = chance.pick(_squads(Pack.combined(packs).foes))
    haul = Challenge(kind="salvage", subject="salvage", difficulty=2, parts=5 + chance.below(5))
    challenges = (
        replace(chance.pick(_WAYS_IN), name="The way in", difficulty=2),
        replace(first, name="The outer door"),
        replace(chance.pick(_HAZARDS), name="A hazard", kind="save", harm=2),
        replace(second, name="The inner door", vital=True),
        Challenge(name="The guards", kind="fight", foes=foes, vital=True),
        replace(haul, name="The haul"),
        replace(chance.pick(_WAYS_OUT), name="The way out", vital=True),
    )
    subjects = sorted({challenge.subject for challenge in challenges} - {""})
    return Heist(
        "A Night's Work", "", chance.draw(subjects, min(3, len(subjects))), 500, challenges
    )


def _squads(foes: Sequence[Foe]) -> list[tuple[Foe, ...]]:
    """One of ours needs all of its foes. Any other foe of a pack's stands guard with its own kind."""
    fit = {fold(foe.name): foe for foe in foes if foe.hit_dice <= TOUGHEST_GUARD}
    whole = (squad for squad in _SQUADS if all(fold(name) in fit for name in squad))
    ours = [tuple(fit[fold(name)] for name in squad) for squad in whole]
    placed = {foe for squad in ours for foe in squad}.union(Pack.own().foes)
    rest = [foe for foe in fit.values() if foe not in placed or not ours]
    return ours + [(foe,) * max(1, _USUAL_HIT_DICE // foe.hit_dice) for foe in rest]
