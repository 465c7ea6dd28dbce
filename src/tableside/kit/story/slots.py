"""Slots in a text, such as `{hero}`. `{Hero}` always has a capital, and `{{` is a brace."""

import re
from collections.abc import Mapping

from tableside.kit.text import capital

SLOT = re.compile(r"(?<!\{)\{([^{}]{1,40})\}(?!\})")
_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]{1,40})\}")
_SENTENCE_STARTS = re.compile(r"""(?:^|[.!?…:][”’"')]*\s|\n|[“‘(]|(?<!\S)["'])[\s*_]*$""")
# Stricter: a colon, a bracket, an ellipsis or the end of a shout may be in mid-sentence.
_NEEDS_CAPITAL = re.compile(r"""(?:^|\n|(?<!\.)\.[”’"')]*\s|[!?]\s)[\s*_“‘"']*$""")
_ARTICLE = re.compile(r"(?:^|(?<=, )|(?<= and ))The (?=\S)")


def mid_sentence(names: str) -> str:
    """Within a sentence, "The Mole" is "the Mole", alone or in a series."""
    return _ARTICLE.sub("the ", names)


def placed(names: str, before: str) -> str:
    """As they are written straight after this text."""
    if "The " not in names:
        return names
    within = mid_sentence(names)
    return names[0] + within[1:] if _SENTENCE_STARTS.search(before[-12:]) else within


def fill(text: str, slots: Mapping[str, str]) -> str:
    """A slot that has no words stays as it is written. Nothing is ever run as code."""

    def word(piece: re.Match[str]) -> str:
        if not (name := piece[1]):
            return piece[0][0]
        before = text[: piece.start()]
        found = placed(slots.get(name.lower(), piece[0]), before)
        has_capital = name[0].isupper() or _NEEDS_CAPITAL.search(before[-12:])
        return capital(found) if has_capital else found

    return _PIECE.sub(word, text)


def slots_in(text: str) -> list[str]:
    """Their names, as they are written."""
    return [name for name in _PIECE.findall(text) if name]


def left_open(text: str) -> str:
    """The first slot that has lost one of its braces, if there is one."""
    found = re.search(r"\{\w{1,40}|(?<!\w)\w{1,40}\}", _PIECE.sub(" ", text))
    return found[0] if found else ""
