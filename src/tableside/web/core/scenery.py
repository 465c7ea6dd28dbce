"""Which backdrop a place has. Its address says all there is to draw, so nothing is stored."""

import re
from functools import lru_cache
from zlib import crc32

from tableside.kit.backdrops import fitting
from tableside.kit.story.plot import Stop


@lru_cache(maxsize=1024)
def backdrop_path(name: str, look: str, words: str, genre: str, mood: str = "") -> str:
    """One `name` always has the same skyline. With no `look`, the `words` suggest one."""
    seed = crc32(name.casefold().encode())
    drawn = re.findall(r"[a-z]+", f"{look or fitting(words, seed, genre)}".lower())
    return f"/backdrop/{seed}/{mood or 'plain'}/{'-'.join(drawn) or 'street'}"


def backdrop_at(adventure: str, stop: Stop, genre: str, mood: str = "") -> str:
    name = f"{adventure} {stop.place or stop.title}"
    return backdrop_path(name, stop.look, f"{stop.place} {stop.title}", genre, mood)
