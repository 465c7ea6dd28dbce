"""What people type, and small helpers for the sentences we write back."""

import re
import reprlib
import textwrap
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

__all__ = [
    "Name",
    "Phrase",
    "Prose",
    "as_sentence",
    "count",
    "fold",
    "percent",
    "quoted",
    "series",
    "signed",
    "suggestion",
]

Name = Annotated[str, Meta(max_length=40)]
Phrase = Annotated[str, Meta(max_length=200)]
Prose = Annotated[str, Meta(max_length=2000, extra={"lines": True})]

# Control characters, direction overrides and lone surrogates could make text act, or lie.
_UNSAFE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# Fillers and variation selectors, which Unicode does not class as spaces or format characters.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\U000e0100-\U000e01ef]"
)
# What phones and word processors put in place of plain punctuation.
DASHES, DOUBLE_QUOTES, APOSTROPHES = "‐‑‒–—―−", "“”„‟«»", "‘’‚‛ʼ"
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys(DASHES, "-") | dict.fromkeys(DOUBLE_QUOTES, '"') | dict.fromkeys(APOSTROPHES, "'")
)
_LONGEST_FOLDED, _LONGEST_REMEMBERED = 4000, 100
_STRETCH = re.compile(r".?[^\x00-\x7f]{1,200}", re.DOTALL)


def tidy(text: str, *, lines: bool = False) -> str:
    """Normalise typed text. Text with nothing visible in it becomes empty."""
    text = _normalised("NFC", _UNSAFE.sub("", text))
    if lines:
        text = "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()
        text = re.sub(r"\n{3,}", "\n\n", text)
    else:
        text = " ".join(text.split())
    visible = any(_shows(c) and unicodedata.category(c)[0] != "M" for c in text)
    return text if visible else ""


def spaced(text: str) -> str:
    """Like `tidy`, for Markdown, where indents and the spaces in code have a meaning."""
    lines = _normalised("NFC", _UNSAFE.sub("", text)).splitlines()
    text = "\n".join(re.sub(r"[^\S\t]", " ", line).rstrip() for line in lines)
    return textwrap.dedent(text).strip("\n") if tidy(text) else ""


def _normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """In short stretches, as normalising takes quadratic time on a long run of accents."""
    return _STRETCH.sub(lambda found: unicodedata.normalize(form, found[0]), text)


def _shows(character: str) -> bool:
    if _BLANK.match(character):
        return False
    return not character.isspace() and unicodedata.category(character) != "Cf"


def plain_marks(text: str) -> str:
    return text.translate(_PLAIN_MARKS)


def fold(name: str) -> str:
    """The key under which two names count as the same name."""
    return _fold_again(name) if len(name) <= _LONGEST_REMEMBERED else _fold(name)


def _fold(name: str) -> str:
    if name.isascii():
        return name.lower().replace(" ", "").replace("_", "").replace("-", "")
    plain = plain_marks(_normalised("NFKC", name[:_LONGEST_FOLDED]).casefold())
    return "".join(c for c in plain if _shows(c) and c not in "_-")


_fold_again = lru_cache(maxsize=8192)(_fold)  # Every move compares the same few names.


def as_text(value: object) -> str:
    """Like `str`, but a list or a group is cut short, however deep it goes."""
    try:
        return reprlib.repr(value) if isinstance(value, list | dict) else str(value)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "a huge number"


def quoted(value: object) -> str:
    """Echo input in a message, safely and briefly."""
    text = tidy(as_text(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def closest(word: str, choices: Iterable[str], least: float = 0.6) -> str:
    by_key = {fold(choice): choice for choice in choices}
    return next((by_key[key] for key in get_close_matches(fold(word[:60]), by_key, 1, least)), "")


def suggestion(word: str, choices: Iterable[str]) -> str:
    by_key = {fold(choice): choice for choice in choices}
    if close := closest(word, by_key.values()):
        return f"did you mean {quoted(close)}?"
    return f"choose from {series(by_key.values(), 'or')}" if by_key else "there are none"


def series(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def as_sentence(words: str) -> str:
    return words if words.rstrip("”’\"')")[-1:] in ".!?…。！？؟" else f"{words}."


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def span(minutes: int) -> str:
    """Such as "1 day and 12 hours"."""
    parts = {"day": minutes // 1440, "hour": minutes // 60 % 24, "minute": minutes % 60}
    return series(count(number, unit) for unit, number in parts.items() if number)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: float) -> str:
    """Never round a possible thing to impossible, or to certain."""
    if 0.995 <= chance < 1:
        return "over 99%"
    return "under 1%" if 0 < chance <= 0.005 else f"{chance:.0%}"
