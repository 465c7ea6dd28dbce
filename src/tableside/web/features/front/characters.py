"""A browser's characters. Each may sit at several tables, and have grown differently at each."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import eq
from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.kit import Record
from tableside.kit.files import Document, write_document
from tableside.kit.game import AnyGame
from tableside.kit.story.campaigns import Chapter
from tableside.table.features.characters.careers import MOST_BEHIND, Career, digest
from tableside.web.features.front.played import Played


class Copy(Record):
    """A character as one table has them."""

    played: Played
    sheet: Document
    digest: str
    career: Career

    def replaces(self, other: "Copy") -> bool:
        """Whether this grew from the other, or was chosen over it."""
        if self.digest == other.digest or other.digest not in self.career.behind:
            return False
        is_mutual = self.digest in other.career.behind
        return not is_mutual or len(self.career.behind) > len(other.career.behind)


class Character(Record):
    copies: list[Copy]
    """The one played last comes first."""
    heads: list[Copy]
    """Those with gains that no other has. With more than one, their player must choose."""

    @property
    def game(self) -> AnyGame:
        return self.copies[0].played.table.game

    @property
    def name(self) -> str:
        return self.heads[0].sheet.name

    @property
    def look(self) -> str:
        return self.game.look_of(self.heads[0].sheet)

    @property
    def chapters(self) -> list[Chapter]:
        """A table that was imported beside its original repeats that one's chapters."""
        found: list[Chapter] = []
        for at, copy in enumerate(oldest_first := self.copies[::-1]):
            own = copy.played.chapters
            twins = (x for x in oldest_first[:at] if x.career.source == copy.career.source)
            found += own[max((_in_common(own, x.played.chapters) for x in twins), default=0) :]
        return found

    def at(self, table_id: str) -> Copy | None:
        return next((copy for copy in self.copies if copy.played.table.id == table_id), None)

    def difference(self, head: Copy) -> str:
        """What this one's sheet says that another's does not."""
        own, *others = (
            dict(_entries(msgspec.to_builtins(each.sheet)))
            for each in sorted(self.heads, key=lambda each: each is not head)
        )
        changed = (name for name in own if any(own[name] != x.get(name) for x in others))
        lacking = dict.fromkeys(name for other in others for name in other if name not in own)
        said = [f"{name} {own[name]}".strip() for name in changed]
        said += (
            f"no {name}" for name in lacking if not name.startswith(tuple(f"{x} " for x in lacking))
        )
        return " · ".join(said) or "The same, in another order"

    def bringing(self, head: Copy) -> tuple[str, Career]:
        """Their file, and a career in which the choice between the copies has been made."""
        known = (each for copy in self.copies for each in (*copy.career.behind, copy.digest))
        behind = tuple(dict.fromkeys(known))[1 - MOST_BEHIND :]
        career = replace(head.career, source=head.played.table.id, behind=behind)
        return write_document(self.game.key, head.sheet), career

    def fields(self, head: Copy) -> list[tuple[str, Any]]:
        """`bringing`, for a form."""
        text, career = self.bringing(head)
        fields = {"text": text, "career.id": career.id, "career.source": career.source}
        return [*fields.items(), *(("career.behind[]", each) for each in career.behind)]


def characters_in(played: Iterable[Played]) -> list[Character]:
    """Copies are of one character if they share a career or, as files do, were once the same."""
    groups: list[tuple[set[str], list[Copy]]] = []
    copies = [Copy(x, x.character, digest(x.character), x.career) for x in played if x.character]
    for copy in copies:
        signs, same = {copy.career.id, copy.digest, *copy.career.behind}, [copy]
        for group in [group for group in groups if not signs.isdisjoint(group[0])]:
            groups.remove(group)
            signs, same = signs | group[0], same + group[1]
        groups.append((signs, same))
    place = {id(copy): at for at, copy in enumerate(copies)}
    ordered = [sorted(same, key=lambda copy: place[id(copy)]) for _, same in groups]
    ordered.sort(key=lambda same: place[id(same[0])])
    return [Character(same, _heads(same)) for same in ordered]


def _in_common(some: Iterable[Chapter], others: Iterable[Chapter]) -> int:
    return sum(takewhile(bool, map(eq, some, others)))


def _heads(copies: list[Copy]) -> list[Copy]:
    standing = [c for c in copies if not any(other.replaces(c) for other in copies)] or copies
    tables = {copy.played.table.id: copy for copy in copies}

    def is_left_behind(copy: Copy) -> bool:
        """It is as it came, and the one that it came from has moved on."""
        source = tables.get(copy.career.source)
        is_as_it_came = copy.career.behind[-1:] == (copy.digest,)
        return bool(is_as_it_came and source and source.digest not in copy.career.behind)

    heads: dict[str, Copy] = {}
    for copy in [each for each in standing if not is_left_behind(each)] or standing:
        heads.setdefault(copy.digest, copy)
    return list(heads.values())


def _entries(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """A sheet as names and values: ("coins", "7"), ("Dynamo rating", "6"), ("Rope", "")."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _entries(each, f"{name} {key}".replace("_", " ").strip())
    elif isinstance(value, list | tuple):
        for at, each in enumerate(value, 1):
            if isinstance(each, dict):
                rest = dict(each)
                own = str(rest.pop("name", "") or f"{name} {at}")
                yield own, ""
                yield from _entries(rest, own)
            else:
                yield str(each), ""
    elif value not in ("", None) and value is not False:
        yield name, "" if value is True else str(value)
