"""An adventure as its GM reads it: words to read out, and in plain terms what they hang on.

Each game's scenes hold their own kinds of thing, so any field that is not named here is set out
under its own name.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from tableside.kit import Record
from tableside.kit.readouts import label_for
from tableside.kit.story import Adventure
from tableside.kit.story.changes import changes_of
from tableside.kit.story.conditions import Test, tests_of
from tableside.kit.text import fold, series

_UNSAID = (
    "key",
    "look",
    "drawn_as",
    "called",
    "recalls",
    "type",
    "lines",
    "lessons",
    "meanwhile",
    "instead",
)
_TOLD = ("pitch", "opening", "text", "about")
_NAMING = ("cast", "place", "speaker", "against")
_LABELS = {
    "lead": "The lead to it",
    "notes": "For you",
    "motive": "Wants",
    "good": "If it goes well",
    "bad": "If it goes badly",
    "success": "After any success",
    "failure": "After any failure",
    "won": "If they win",
    "lost": "If they lose",
    "echoes": "",
    "had": "They start with it",
}
# What each kind of fact says when it holds, and when it does not.
_FACTS = {
    "played": ("they have played “{}”", "they have not played “{}”"),
    "won": ("they won “{}”", "they did not win “{}”"),
    "lost": ("they lost “{}”", "they did not lose “{}”"),
    "has": ("they have {}", "they do not have {}"),
    "gone": ("{} is gone", "{} is not gone"),
    "down": ("{} is down", "{} is not down"),
    "turned": ("{} has changed sides", "{} has not changed sides"),
}


class Section(Record):
    title: str
    only_if: str
    told: list[str]
    details: list[tuple[str, str]]
    parts: list[tuple[str, list["Section"]]]
    afterwards: str


class Reader:
    def __init__(self, adventure: Adventure) -> None:
        self._names = {fold(each.key): each.name for each in (*adventure.named, *adventure.places)}
        self._scenes = {fold(scene.key): scene.title for scene in adventure.scenes}
        self.whole = self._section(msgspec.to_builtins(adventure))

    def _section(self, written: Mapping[str, Any] | str, *, is_deed: bool = False) -> Section:
        fields = {"text": written} if isinstance(written, str) else dict(written)
        title = fields.pop("title", "") or fields.pop("name", "")
        if is_deed:
            does = fields.pop("does", "")
            title = fields.pop("text", "") or does
        only_if = series(" or ".join(map(self._test, tests_of(x))) for x in fields.pop("when", ()))
        afterwards = series(map(self._change, fields.pop("sets", ())))
        told = [_filled(fields.pop(name)) for name in _TOLD if fields.get(name)]
        details, parts = [], []
        for name, value in fields.items():
            label = _LABELS.get(name, label_for(name))
            if name in _UNSAID or value in ("", (), [], {}, None):
                continue
            if isinstance(value, bool):
                details.append(("A victory" if name == "won" else label, "yes" if value else "no"))
            elif isinstance(value, dict) or (isinstance(value, str) and label.startswith(_RESULTS)):
                parts.append((label, [self._section(value)]))
            elif isinstance(value, list | tuple) and isinstance(value[0], dict):
                parts.append((label, [self._section(x, is_deed=name == "deeds") for x in value]))
            else:
                details.append((label, series(self._values(name, value))))
        parts.sort(key=lambda part: part[0].startswith(_RESULTS))
        return Section(_filled(title), only_if, told, details, parts, afterwards)

    def _values(self, field: str, value: object) -> Iterator[str]:
        for each in map(str, value if isinstance(value, list | tuple) else [value]):
            yield self._names.get(fold(each), each) if field in _NAMING else _filled(each)

    def _fact(self, spelled: str, *, holds: bool) -> str:
        kind, _, key = spelled.partition(":")
        if not (said := _FACTS.get(fold(kind))) or not key:
            words = f"the {kind} {key}" if key else f"“{kind.replace('_', ' ')}”"
            return words if holds else f"not {words}"
        names = self._scenes if "“" in said[0] else self._names
        return said[not holds].format(names.get(fold(key), key))

    def _test(self, test: Test) -> str:
        if (test.least, test.most) == (1, None):
            return self._fact(test.spelled, holds=test.wanted)
        floor = "at least " if test.wanted else "under "
        how = floor if test.most is None else "" if test.wanted else "not "
        return f"{self._fact(test.spelled, holds=True)} is {how}{test.least}"

    def _change(self, text: str) -> str:
        change = changes_of(text)[0]
        if "=" not in text:
            return self._fact(change.spelled, holds=bool(change.number))
        how = "is" if change.how == "to" else "goes up by" if change.number > 0 else "goes down by"
        return f"{self._fact(change.spelled, holds=True)} {how} {abs(change.number)}"


_RESULTS = ("If ", "After ")


def _filled(text: str) -> str:
    """A slot is shown as a blank for the GM to fill: “[party]”."""
    return re.sub(r"\{([\w. ]+)\}", r"[\1]", text)
