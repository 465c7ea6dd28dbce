"""Characters that may need a font of the system's, and what to say when there is none."""

import re
import unicodedata
from collections.abc import Sequence

from tableside.kit.text import series

_LATIN = re.compile(r"[\x00-\u017f–—‘’“”…]")
# Joiners and variation selectors shape their neighbours, and need no glyph.
_SELECTOR = re.compile(r"[\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_MOST_NAMED = 8


def beyond_latin(text: str) -> list[str]:
    """Each character, once, that Typst's own fonts might lack."""
    rest = dict.fromkeys(_SELECTOR.sub("", _LATIN.sub("", text)))
    return [character for character in rest if unicodedata.category(character) != "Cf"]


def no_font_for(characters: Sequence[str]) -> str:
    names = [_named(character) for character in characters[:_MOST_NAMED]]
    if more := len(characters) - len(names):
        names.append(f"{more} more")
    return (
        f"No font here has {series(names, 'or')}, so the sheet shows a box instead. "
        "Install a font that does, such as one of the Noto family, and print again."
    )


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    name = unicodedata.name(character, "")
    return f"{character} ({code} {name})" if name else code
