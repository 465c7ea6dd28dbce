"""Whom a rolled grinder cares about, by their breed, and what they fear, by their dodge."""

from zlib import crc32

from tableside.kit.story import Ties

_DEAR = {
    "Human": ("Aunt Hesper", "Little Jem", "Tilda"),
    "Elve": ("Sorrel", "Cousin Linden", "Ysolde"),
    "Dwarf": ("Uncle Borin", "Granny Flint", "Dagna"),
    "Goblin": ("Mam Snaggle", "Little Grub", "Zibby"),
    "Ratfolk": ("Nan Whisker", "Cousin Scrap", "Tuppence"),
    "Fairy": ("Thistledown", "Aunt Midge", "Burr"),
    "Halftroll": ("Mam Cobble", "Little Boulder", "Hulda"),
    "Clockwerck-Automat": ("Doctor Anselm", "Liesl", "Young Emmerich"),
}
_DREAD = {
    "Grunt": ("deep water", "the gallows", "surgeons"),
    "Trickster": ("locked doors", "dogs", "being recognised"),
    "Whisperer": ("silence", "mirrors", "fire"),
    "Crowscare": ("the dark", "open graves", "bells"),
    "Tinker": ("heights", "rust", "small spaces"),
}


def suggested_ties(name: str, breed: str, dodge: str) -> Ties:
    """The handle picks among them, so that a seed keeps giving the same grinder and the same dice."""
    lot, dear, dread = crc32(name.encode()), _DEAR.get(breed, _DEAR["Human"]), _DREAD[dodge]
    return Ties(dear[lot % len(dear)], dread[lot // len(dear) % len(dread)])
