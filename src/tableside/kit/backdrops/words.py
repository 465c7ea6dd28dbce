"""The words of a look, and reading them."""

import re
from collections.abc import Iterator, Mapping

from tableside.kit.backdrops.interiors import INTERIORS
from tableside.kit.backdrops.landmarks import LANDMARKS
from tableside.kit.backdrops.palettes import TIMES, WEATHERS
from tableside.kit.backdrops.settings import SETTINGS
from tableside.kit.refusal import Fault
from tableside.kit.text import quoted, suggestion

VOCABULARY: Mapping[str, tuple[str, ...]] = {
    "side": ("indoors", "outdoors"),
    "setting": tuple(SETTINGS),
    "interior": tuple(INTERIORS),
    "time": tuple(TIMES),
    "weather": tuple(WEATHERS),
    "landmark": tuple(LANDMARKS),
}
KINDS = {word: kind for kind, words in VOCABULARY.items() for word in words}
MOST_LANDMARKS = 2


def words_of(look: str) -> list[str]:
    return re.findall(r"[^\s,]+", look.casefold())


def look_faults(place: str, look: str) -> Iterator[Fault]:
    words = dict.fromkeys(words_of(look))
    for word in words:
        if word not in KINDS:
            yield Fault(place, f"{quoted(word)} is unknown; {suggestion(word, KINDS)}")
    if sum(KINDS.get(word) == "landmark" for word in words) > MOST_LANDMARKS:
        yield Fault(place, f"has room for {MOST_LANDMARKS} landmarks")


def read(look: str) -> dict[str, list[str]]:
    """The words that count, by kind. A later word overrules an earlier, and "setting" is any room."""
    found: dict[str, list[str]] = {}
    for word in words_of(look):
        if kind := KINDS.get(word):
            others = [each for each in found.get(kind, []) if each != word and kind == "landmark"]
            found["setting" if kind == "interior" else kind] = [*others, word][-MOST_LANDMARKS:]
    return found


def changed(look: str, change: str) -> str:
    """Each kind of word in `change` replaces that kind. A new setting leaves the old landmarks."""
    old, new = read(look), read(change)
    if "setting" in new:
        old = {kind: words for kind, words in old.items() if kind in ("time", "weather")}
    return " ".join(word for words in (old | new).values() for word in words)
