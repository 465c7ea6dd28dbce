"""Whom a rolled hero cares about, by their day job, and what they fear, by their Value."""

from zlib import crc32

from tableside.kit.story import Ties

_DEAR = {
    "Doctor/Paramedic": ("Sister Okafor", "Dr Lindqvist", "Anjali"),
    "Lawyer/Law Enforcement": ("Sergeant Oyelaran", "Judge Amory", "Cormac"),
    "Celebrity/Politician": ("Aunt Philippa", "Lucian", "Marguerite"),
    "Student/Teacher": ("Miss Adeyemi", "Cousin Theo", "Yasmin"),
    "Working Class": ("Uncle Stan", "Nana Jo", "Big Maureen"),
    "Scientist/Engineer": ("Professor Ibarra", "Wen", "Grandpa Emil"),
}
_DREAD = {
    "Love": ("an empty house", "bad news", "the dark"),
    "Duty": ("being too late", "deep water", "fire"),
    "Justice": ("locked doors", "small spaces", "thunder"),
    "Glory": ("being forgotten", "being laughed at", "heights"),
    "Power": ("being helpless", "falling", "the cold"),
    "Truth": ("fog", "being found out", "spiders"),
}


def suggested_ties(name: str, value: str, identity: str) -> Ties:
    """The name picks among them, so that a seed keeps giving the same hero and the same deal."""
    lot = crc32(name.encode())
    dear = _DEAR.get(identity) or [each for names in _DEAR.values() for each in names]
    dread = _DREAD.get(value) or [each for fears in _DREAD.values() for each in fears]
    return Ties(dear[lot % len(dear)], dread[lot // len(dear) % len(dread)])
