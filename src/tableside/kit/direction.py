"""Right-to-left words inside our left-to-right sentences.

Left alone, they pull the numbers and names beside them out of order. Unicode's isolates stop that.
They are added as text is written out for people, and are never stored or sent as JSON.
"""

import re

OPEN, CLOSE = "\u2068", "\u2069"

_LETTER = (
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ANY = re.compile(_LETTER)
_OTHER_LETTER = re.compile(rf"(?!{_LETTER})[^\W\d_]")
_NAME = re.compile(rf"{_LETTER}(?:(?:{_LETTER}|[ '’\"\u200c\u200d-])*{_LETTER})?")
_QUOTE_OR_STRETCH = re.compile(
    rf"(?<=“){_LETTER}[^“”\n]*(?=”)"
    rf"|(?P<stretch>{_LETTER}(?:(?:{_LETTER}|\d|[^\w:·()“”\n])*{_LETTER})?[!?…]*)"
)
_GOES_ON = re.compile(r"[ '’][-+−(]?\w")


def _needs_marks(text: str) -> bool:
    return not text.isascii() and OPEN not in text and _ANY.search(text) is not None


def own_words(text: str) -> str:
    """Text that is all one person's. Each line runs the way that its first letter does."""
    if not _needs_marks(text):
        return text
    return "\n".join(line and OPEN + line + CLOSE for line in text.split("\n"))


def isolated(text: str) -> str:
    """A sentence of ours, which may have people's names and words in it."""
    if not _needs_marks(text):
        return text
    return _QUOTE_OR_STRETCH.sub(_marked, text) if _OTHER_LETTER.search(text) else own_words(text)


def _marked(found: re.Match[str]) -> str:
    # In the midst of our sentence, the commas and numbers between names are ours too.
    if found["stretch"] and _GOES_ON.match(found.string, found.end()):
        return _NAME.sub(rf"{OPEN}\g<0>{CLOSE}", found[0])
    return OPEN + found[0] + CLOSE


def unmarked(text: str) -> str:
    return text.replace(OPEN, "").replace(CLOSE, "")
