"""Moves as short lines of text: a verb, its words in order, then any `field=value`.

Each game lists its own verbs. A field that a verb has no word for can always be named, so every
move can be written, and read back.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from tableside.kit.reading import nested, read
from tableside.kit.records import Record, Tagged
from tableside.kit.refusal import Ambiguous, Malformed
from tableside.kit.text import DOUBLE_QUOTES, fold, quoted, series, suggestion

__all__ = ["Notation", "Slot", "Verb"]

Fields = dict[str, str]
Names = Callable[[Any], Sequence[tuple[str, Mapping[str, object]]]]

LONGEST_LINE = 4000
_WORD = re.compile(r'(?:([\w.\[\]]+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|(\S+))')
_DASH = "(?:--|[–—―])"
_PLAIN = re.compile(rf'(?!{_DASH}$)[^\s"=\\{DOUBLE_QUOTES}]+')
# Words in quotes: straight ones, which may hold curly ones, or whatever pair a keyboard made.
_STRAIGHT = r'"(?:[^"\\]|\\.)*+"(?!\S)'
_ANY_QUOTE = f'"{DOUBLE_QUOTES}'
_CURLY = rf'[{_ANY_QUOTE}](?P<words>(?:(?<=\s)“[^{_ANY_QUOTE}]*”|[^"\\]|\\.)*?)[{_ANY_QUOTE}](?!\S)'
_QUOTED = re.compile(rf"(?<![^\s=])(?:{_STRAIGHT}|{_CURLY})")
_QUOTED_OR_DASH = re.compile(rf"{_QUOTED.pattern}|(?P<dash>\s{_DASH}(?:\s|$))")


class Slot(Record):
    """A place for a word. With `names`, the word is a name in the view, and stands for fields."""

    field: str
    names: Names | None = None
    takes: str = "one"
    """"one" word, the "rest" as a phrase, or "many" as a list."""


class Verb(Record):
    word: str
    move: type[Tagged]
    slots: tuple[Slot, ...] = ()
    fixed: Mapping[str, str] = {}

    @property
    def usage(self) -> str:
        names = (s.field.split(".")[-1].upper() + "…" * (s.takes == "many") for s in self.slots)
        return " ".join([self.word, *names])


class Notation:
    def __init__(
        self,
        moves: Sequence[type[Tagged]],
        verbs: Sequence[Verb] = (),
        guards: Sequence[str] = (),
        implied: Callable[[Any], Mapping[str, object]] = lambda view: {},
        prepare: Callable[[str], str] = lambda text: text,
    ) -> None:
        """`guards` are fields that are never written. `implied` ones the rules can work out."""
        self._guards, self._implied, self._prepare = guards, implied, prepare
        bare = {verb.move for verb in verbs if not verb.fixed}
        self.verbs = list(verbs)
        self._all = [*verbs, *(Verb(kind.tag_name(), kind) for kind in moves if kind not in bare)]

    @property
    def usage(self) -> str:
        return "; ".join(verb.usage for verb in self.verbs)

    def knows(self, word: str) -> bool:
        """Whether a word is one of the verbs, or the start of one."""
        return any(fold(verb.word).startswith(fold(word)) for verb in self._all)

    def write(self, view: object, move: Tagged) -> str:
        fields = flat_fields(move)
        for name in ("type", *self._guards):
            fields.pop(name, None)
        verb = next(
            v for v in self._all if v.move is type(move) and v.fixed.items() <= fields.items()
        )
        for name in verb.fixed:
            del fields[name]
        words = [verb.word]
        for slot in verb.slots:
            if (word := _take(slot, view, fields)) is None:
                break
            words.append(word)
        implied = _texts(self._implied(view))
        named = (
            f"{name}={_quote(value)}"
            for name, value in fields.items()
            if implied.get(name) != value
        )
        return " ".join([*words, *named])

    def read(self, view: object, text: str) -> Any:
        if len(text) > LONGEST_LINE:
            raise Malformed(f"A move is at most {LONGEST_LINE} characters.")
        words, fields = [], {}
        prepared = self._prepare(_QUOTED.sub(_straightened, text))
        for name, within_quotes, bare in _WORD.findall(prepared):
            value = bare or re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else m[1], within_quotes)
            if name:
                fields[name.lower()] = value
            else:
                words.append(value)
        if not words:
            raise Malformed(
                f"Type a move, such as: {series((v.usage for v in self.verbs[:3]), 'or')}."
            )
        if not self.knows(words[0]):
            usual = dict.fromkeys(verb.word for verb in self.verbs or self._all)
            raise Malformed(f"{quoted(words[0])} is no move here; {suggestion(words[0], usual)}")
        verb = _named(words.pop(0), [(verb.word, verb) for verb in self._all], "move")
        fields |= verb.fixed
        for slot in verb.slots:
            if words:
                used = 1 if slot.takes == "one" else len(words)
                fields, words = _give(slot, view, words[:used], fields) | fields, words[used:]
        if words:
            raise Malformed(f"{quoted(' '.join(words))} is one word too many. Write: {verb.usage}")
        try:
            return read(verb.move, nested(fields.items()) | {"type": verb.move.tag_name()})
        except Malformed as error:
            raise Malformed(f"{error}. Write: {verb.usage}") from None


def _straightened(found: re.Match[str]) -> str:
    return found[0] if found["words"] is None else f'"{found["words"]}"'


def split_narration(line: str) -> tuple[str, str]:
    """A typed move, and the narration after its dash. Dashes within quotes belong to the move."""
    for found in _QUOTED_OR_DASH.finditer(line, endpos=LONGEST_LINE):
        if found["dash"]:
            return line[: found.start()], line[found.end() :]
    return line, ""


def flat_fields(move: Tagged) -> Fields:
    """A move as a form would send it."""
    return dict(_flat(msgspec.to_builtins(move), ""))


def _flat(value: object, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list | tuple):
        if not value and not isinstance(value, dict):
            yield f"{path}[]", ""
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flat(item, f"{path}.{key}" if path else str(key))
    elif value is not None:
        yield path, str(value).lower() if isinstance(value, bool) else str(value)


def _texts(fields: Mapping[str, object]) -> Fields:
    return dict(_flat(dict(fields), ""))


def _quote(text: str, *, phrase: bool = False) -> str:
    if all(map(_PLAIN.fullmatch, text.split(" ") if phrase else [text])):
        return text
    return '"' + re.sub(r'(["\\])', r"\\\1", text).replace("\n", "\\n") + '"'


def _named(word: str, choices: Sequence[tuple[str, Any]], what: str) -> Any:
    """The one choice that a word names, or is the start of."""
    key = fold(word)
    found = [c for c in choices if fold(c[0]) == key] or [
        c for c in choices if key and fold(c[0]).startswith(key)
    ]
    if not found:
        raise Malformed(
            f"{quoted(word)} is no {what} here; {suggestion(word, (name for name, _ in choices))}"
        )
    if any(meaning != found[0][1] for _, meaning in found):
        names = dict.fromkeys(name for name, _ in found)
        raise Ambiguous(
            f"{quoted(word)} could be {series(names, 'or') if len(names) > 1 else f'more than one {what}'}."
        )
    return found[0][1]


def _take(slot: Slot, view: object, fields: Fields) -> str | None:
    """The slot's words. The fields that they stand for are removed."""
    if slot.takes == "many":
        names = [name for name in fields if name.startswith(f"{slot.field}.")]
        return " ".join(_quote(fields.pop(name)) for name in names) or None
    if not slot.names:
        text = fields.pop(slot.field, None)
        return None if text is None else _quote(text, phrase=slot.takes == "rest")
    choices = [(name, _texts(meaning)) for name, meaning in slot.names(view)]
    for name, meaning in choices:
        if meaning.items() <= fields.items():
            # Fields that tell two of one name apart stay, to be named.
            twins = [other for label, other in choices if fold(label) == fold(name)]
            for key, value in meaning.items():
                if all(twin.get(key) == value for twin in twins):
                    del fields[key]
            return _quote(name, phrase=slot.takes == "rest")
    return None


def _give(slot: Slot, view: object, words: list[str], named: Fields) -> Fields:
    if slot.takes == "many":
        return {f"{slot.field}.{at}": word for at, word in enumerate(words)}
    if not slot.names:
        return {slot.field: " ".join(words)}
    choices = [(name, _texts(meaning)) for name, meaning in slot.names(view)]
    fitting = [
        c for c in choices if all(named.get(key, value) == value for key, value in c[1].items())
    ]
    meaning: Fields = _named(" ".join(words), fitting, slot.field.split(".")[-1])
    return meaning
