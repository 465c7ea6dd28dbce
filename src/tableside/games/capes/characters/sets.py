"""Templates: join a set to a persona, strike three traits, and rank the rest."""

from collections.abc import Collection
from zlib import crc32

from tableside.games.capes.characters.character import (
    HEROIC,
    VILLAINOUS,
    Character,
    Drive,
    Reading,
)
from tableside.games.capes.characters.packs import Kit, KitPack, Packs
from tableside.kit import Chance, replace
from tableside.kit.story import Pronouns, Ties
from tableside.kit.text import fold

_TITLES = (
    "Captain",
    "Doctor",
    "Lady",
    "Kid",
    "Baron",
    "Sister",
    "Major",
    "Mister",
    "Madam",
    "Agent",
)
_ALIASES = (
    "Vortex",
    "Cinder",
    "Nocturne",
    "Tempo",
    "Bulwark",
    "Mirage",
    "Talon",
    "Paradox",
    "Jubilee",
    "Onyx",
    "Relay",
    "Wick",
)
_FIRST = ("Rosa", "Dev", "Imani", "Walt", "Mei", "Tomas", "Noor", "Frankie")
_LAST = ("Okafor", "Lindqvist", "Reyes", "Pruitt", "Haddad", "Novak", "Chen", "Bell")
DEAR = ("Aunt Bea", "Kit", "Grandad", "Marguerite", "Ollie", "Nan", "Jules", "Cousin Ferris")
DREAD = (
    *("deep water", "heights", "fire", "the dark", "being unmasked", "being forgotten"),
    *("hospitals", "small spaces", "arriving too late"),
)
_PRONOUNS: dict[str, Pronouns] = {
    **dict.fromkeys(("Lady", "Sister", "Madam", "Rosa", "Imani", "Mei", "Noor"), "she"),
    **dict.fromkeys(("Baron", "Mister", "Dev", "Walt", "Tomas"), "he"),
}
DRIVE_RANKS: dict[Reading, tuple[int, ...]] = {
    "summary": (1, 2, 3, 4, 5),
    "published": (1, 1, 2, 2, 3),
}


def random_character(
    chance: Chance,
    drives: Reading = "summary",
    taken: Collection[str] = (),
    packs: Packs = (),
    kit: Kit | None = None,
) -> Character:
    """`taken` holds the folded names that are in use."""
    lists = KitPack.combined(packs)
    kit, persona = kit or chance.pick(lists.sets), chance.pick(lists.personas)
    is_super = kit in lists.power_sets
    main, styles, attitudes = chance.draw(chance.pick(((5, 4, 3), (4, 4, 4))), 3)
    abilities = chance.draw(kit.traits, main)
    firsts, lasts = (_TITLES, _ALIASES) if is_super else (_FIRST, _LAST)
    names = [name for a in firsts for b in lasts if fold(name := f"{a} {b}") not in taken]
    # Names that share no word with the cast's are easier to tell apart.
    in_use = " ".join(taken)
    shared = {word for word in firsts + lasts if fold(word) in in_use}
    unlike = [name for name in names if shared.isdisjoint(name.split())]
    kind = chance.draw(chance.pick((HEROIC, VILLAINOUS)), 5)
    name = chance.pick(unlike or names)
    new = Character(
        name=name,
        description=f"{kit.name}, and {persona.name.lower()}.",
        powers=abilities if is_super else (),
        skills=() if is_super else abilities,
        attitudes=chance.draw(persona.traits, attitudes),
        styles=chance.draw(kit.marked_styles + persona.marked_styles, styles),
        drives=tuple(map(Drive, kind, DRIVE_RANKS[drives])) if is_super else (),
    )
    # Ties follow from the rest, so that a seed gives the dice that it always has.
    lot = Chance(crc32(repr((name, abilities, new.attitudes)).encode()))
    pronouns = _PRONOUNS.get(name.split()[0], "they")
    return replace(new, ties=Ties(lot.pick(DEAR), lot.pick(DREAD), pronouns))
