"""Packs: files that add to a game's lists, or replace them.

A game subclasses `Pack`, with a tuple of named records for each list, and keeps its own lists in
`lists.toml` beside that subclass. Its state and its view have the loaded ones as `packs`, its
rulebook has this module, and `combined(packs)` gives the lists in force.
"""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit.files import Document, open_document
from tableside.kit.reading import read
from tableside.kit.records import Event
from tableside.kit.refusal import Fault
from tableside.kit.rules import applies
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.checking import unknown
from tableside.kit.story.parts import part_faults, read_parts
from tableside.kit.story.voice import Storyline
from tableside.kit.text import Name, Phrase, count, fold, quoted

__all__ = ["Pack"]

MOST_PACKS = 8
LARGEST_PACK = 256 * 1024


class Pack(Document, omit_defaults=True, cache_hash=True):
    """Its hash is kept, so that finding the lists in force costs a move next to nothing."""

    kind: ClassVar[str] = "pack"
    own_files: ClassVar[tuple[str, ...]] = ("lists.toml",)
    """The game's own lists, from the subclass's folder. Each list is in just one of these."""
    part_type: ClassVar[type[Adventure]]
    """For a subclass that has the list `parts`, from which adventures are generated."""
    own_parts: ClassVar[str] = "story/parts"
    lesson_moments: ClassVar[Iterable[str]] = ()
    """Those of an adventure's moments at which only lessons are told, and so no line of a pack's."""

    name: Name
    about: Phrase = ""
    replaces: tuple[Name, ...] = ()
    """The lists that it replaces. To the others it adds, overriding entries of the same name."""
    lines: Annotated[tuple[Storyline, ...], Meta(max_length=200)] = ()

    @classmethod
    def own(cls) -> Self:
        """The lists that come with the game."""
        return _own(cls)  # type: ignore[no-any-return]

    @classmethod
    def combined(cls, packs: tuple[Self, ...] = ()) -> Self:
        """The lists in force: the game's own, and then each of these in turn."""
        return _combined(cls, packs) if packs else _own(cls)  # type: ignore[no-any-return]

    @classmethod
    def parts_with(cls, packs: tuple[Self, ...]) -> list[Any]:
        """The parts in force."""
        return read_parts(_folder(cls) / cls.own_parts, cls.part_type, packs)

    @classmethod
    def list_names(cls) -> tuple[str, ...]:
        return cls.__struct_fields__[len(Pack.__struct_fields__) :]

    def faults(self) -> list[Fault]:
        """A subclass adds what can be wrong with its entries."""
        faults = [] if self.name else [Fault("name", "a pack needs a name")]
        faults += unknown("replaces", self.replaces, self.list_names())
        for key in self.list_names():
            faults += _faults_of_names(key, getattr(self, key))
        parts = getattr(self, "parts", ())
        if "parts" in map(fold, self.replaces) and not any(part.endings for part in parts):
            faults.append(Fault("parts", "to replace the game's, one of these needs endings"))
        for at, part in enumerate(parts, 1):
            for fault in part_faults(part, self.parts_with((self,))):
                faults.append(Fault(f"parts[{at}].{fault.place}".rstrip("."), fault.cause))
        return faults

    def gaps(self) -> list[Fault]:
        """Asked of the lists in force: what they lack, that making a character or playing needs."""
        return []

    def moments(self) -> Iterable[str]:
        """Asked of the lists in force: facts that lines may ask for, besides an adventure's."""
        return ()

    def contents(self) -> list[str]:
        """Such as "origin: Cursed, Cloned", for each list that it touches."""
        replaced = set(map(fold, self.replaces))
        found = [
            f"{key.replace('_', ' ')}{' (replaced)' if fold(key) in replaced else ''}: "
            + (", ".join(entry.name for entry in entries) or "none")
            for key in self.list_names()
            if (entries := getattr(self, key)) or fold(key) in replaced
        ]
        return [*found, count(len(self.lines), "story line")] if self.lines else found


def _faults_of_names(key: str, entries: Sequence[Any]) -> Iterator[Fault]:
    seen: set[str] = set()
    for at, entry in enumerate(entries, 1):
        if not entry.name:
            yield Fault(f"{key}[{at}].name", "is blank")
        elif fold(entry.name) in seen:
            yield Fault(f"{key}[{at}].name", f"{quoted(entry.name)} is in this list twice")
        seen.add(fold(entry.name))


def _folder(kind: type) -> Path:
    return Path(inspect.getfile(kind)).parent


@cache
def _own(kind: Any) -> Any:
    fields: dict[str, Any] = {}
    for name in kind.own_files:
        fields = open_document((_folder(kind) / name).read_bytes())[1] | fields
    fields.pop("kind", None)
    return read(kind, fields)


@lru_cache(maxsize=256)
def _combined(kind: Any, packs: tuple[Pack, ...]) -> Any:
    own, lists = _own(kind), {}
    for key in kind.list_names():
        entries: dict[str, Any] = {}
        for pack in (own, *packs):
            if fold(key) in map(fold, pack.replaces):
                entries = {}
            entries |= {fold(entry.name): entry for entry in getattr(pack, key)}
        lists[key] = tuple(entries.values())
    return replace(own, lines=tuple(line for pack in packs for line in pack.lines), **lists)


P = TypeVar("P", bound=Pack)


class PackLoaded(Event, Generic[P], tag="pack_loaded"):
    """The table's own copy, so that editing the file changes nothing here."""

    pack: P


class PackUnloaded(Event, tag="pack_unloaded"):
    name: str


def packs_of(state_or_view: object) -> tuple[Any, ...]:
    return getattr(state_or_view, "packs", ())


def with_pack(packs: tuple[P, ...], new: P) -> tuple[P, ...]:
    """A pack takes the place of one of the same name, so that a new edition can be loaded."""
    return tuple({fold(pack.name): pack for pack in (*packs, new)}.values())


def without_pack(packs: tuple[P, ...], name: str) -> tuple[P, ...]:
    return tuple(pack for pack in packs if fold(pack.name) != fold(name))


@applies(PackLoaded)
def _loaded(state: Any, event: PackLoaded[Any]) -> Any:
    return replace(state, packs=with_pack(state.packs, event.pack))


@applies(PackUnloaded)
def _unloaded(state: Any, event: PackUnloaded) -> Any:
    return replace(state, packs=without_pack(state.packs, event.name))
