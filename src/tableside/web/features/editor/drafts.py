"""A draft, with what it takes to undo its latest changes."""

import zlib
from bisect import bisect_left
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from tableside.kit import Record, Refusal, require
from tableside.kit.files import LARGEST_FILE
from tableside.kit.game import AnyGame
from tableside.kit.readouts import fields_of
from tableside.kit.story import Adventure
from tableside.web.features.editor.edits import AnyEdit, Done, Set, Undo
from tableside.web.features.editor.parts import Fields, Tree

MOST_UNDONE = 100
_REMEMBERED = 200
Short = Annotated[str, Meta(max_length=80)]


class Sent(Record):
    """An edit, from a tab. One that is sent twice is made once."""

    id: Short
    tab: Short
    edit: AnyEdit


class Patch(Record, array_like=True):
    """Gives back the text before a change: `was`, between so many bytes at each end."""

    head: int
    tail: int
    was: bytes

    @classmethod
    def between(cls, before: bytes, after: bytes) -> Self:
        head = _shared(before, after)
        tail = _shared(before[head:][::-1], after[head:][::-1])
        return cls(head, tail, before[head : len(before) - tail])

    def of(self, after: bytes) -> bytes:
        return after[: self.head] + self.was + after[len(after) - self.tail :]


def _shared(one: bytes, other: bytes) -> int:
    """How many bytes they start with in common."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])


class Tally(Record):
    words: str
    share: int | None
    """Out of a hundred. None for a part that never came up."""


class Trial(Record):
    """How bots did, the last time that they played it."""

    sentence: str
    tallies: dict[str, Tally]
    """By part."""
    digest: bytes
    """Of what they played."""


class Draft(Struct):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    text: bytes
    """The parts, as JSON."""
    last_id: int = 0
    undo: list[Patch] = []
    redo: list[Patch] = []
    typing: str = ""
    """The tab and field of the latest change. Typing on in the same one is the same step."""
    made: list[str] = []
    """The ids of the latest edits."""
    trial: Trial | None = None
    versions: list[bytes] = []
    """Digests of the adventures that it was opened from, or has been played or shared as."""

    @property
    def digest(self) -> bytes:
        return sha256(self.text).digest()

    @classmethod
    def of(cls, game: AnyGame, adventure: Adventure) -> Self:
        draft, tree = cls(b""), Tree(game, msgspec.json.decode(msgspec.json.encode(adventure)))
        tree.number(tree.root, draft._ids())
        draft.text = _encoded(tree.root.fields)
        draft.note_version(adventure)
        return draft

    @classmethod
    def unpacked(cls, body: bytes) -> Self:
        return msgspec.msgpack.decode(zlib.decompress(body), type=cls)

    def packed(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 1)

    def has_been(self, adventure: Adventure) -> bool:
        """If not, the adventure has changes that were made somewhere else."""
        return _digest_of(adventure) in self.versions

    def note_version(self, adventure: Adventure) -> None:
        self.versions = [*dict.fromkeys([*self.versions, _digest_of(adventure)])][-_REMEMBERED:]

    def tree(self, game: AnyGame) -> Tree:
        return Tree(game, msgspec.json.decode(self.text))

    def take(self, game: AnyGame, sent: Sent) -> Done:
        """Raises `Refusal`, and then nothing has changed."""
        if sent.id in self.made:
            return Done()
        edit = sent.edit
        if isinstance(edit, Undo):
            done = self._step(*((self.redo, self.undo) if edit.is_redo else (self.undo, self.redo)))
        else:
            tree = self.tree(game)
            done = edit.make(tree, self._ids())
            typing = f"{sent.tab} {edit.at}" if isinstance(edit, Set) else ""
            self._become(_encoded(tree.root.fields), typing)
            if isinstance(edit, Set) and edit.is_finished:
                self.typing = ""
        self.made = [*self.made, sent.id][-_REMEMBERED:]
        return done

    def _ids(self) -> Iterator[int]:
        """Undo never winds these back, so an address is never used for two parts."""
        while True:
            self.last_id += 1
            yield self.last_id

    def _become(self, text: bytes, typing: str) -> None:
        if text == self.text:
            return
        is_one_step = typing and typing == self.typing and self.undo
        before = self.undo.pop().of(self.text) if is_one_step else self.text
        self.undo = [*self.undo, Patch.between(before, text)][-MOST_UNDONE:]
        while sum(len(patch.was) for patch in self.undo[1:]) > LARGEST_FILE:
            del self.undo[0]
        self.text, self.redo, self.typing = text, [], typing

    def _step(self, source: list[Patch], other: list[Patch]) -> Done:
        require(source, "There is nothing more to take back.")
        text = source.pop().of(self.text)
        other.append(Patch.between(self.text, text))
        self.text, self.typing = text, ""
        return Done()


def _digest_of(adventure: Adventure) -> bytes:
    return sha256(msgspec.json.encode(_as_meant(adventure), order="deterministic")).digest()[:12]


def _as_meant(value: object) -> object:
    """Without its defaults, which msgspec leaves out only if they are the very same objects."""
    if isinstance(value, Struct):
        fields = ((each, getattr(value, each.name)) for each in fields_of(value))
        return {each.name: _as_meant(own) for each, own in fields if own != each.default}
    return list(map(_as_meant, value)) if isinstance(value, tuple) else value


def _encoded(fields: Fields) -> bytes:
    text = msgspec.json.encode(fields)
    if len(text) > LARGEST_FILE:
        raise Refusal(
            f"A draft holds {LARGEST_FILE // 1024} KiB, and this one is full. Shorten it first."
        )
    return text
