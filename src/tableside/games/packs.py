"""Reading a game's packs, and checking that they fit together."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from tableside.kit.files import fields_for, file_size, read_unchecked
from tableside.kit.game import AnyGame
from tableside.kit.packs import LARGEST_PACK, MOST_PACKS, Pack, PackLoaded, with_pack
from tableside.kit.reading import MOST_FAULTS
from tableside.kit.refusal import Fault, Faults, no_faults, present, require
from tableside.kit.story import SLOT, Adventure, facts_in, unknown
from tableside.kit.text import as_text, fold, quoted, suggestion

Packs = tuple[Any, ...]


def is_pack(fields: Mapping[str, object]) -> bool:
    return any((fold(k), fold(as_text(v))) == ("kind", Pack.kind) for k, v in fields.items())


def read_pack(game: AnyGame, content: str | bytes, loaded: Packs = ()) -> Pack:
    """A pack that can follow those already loaded, or every fault in it."""
    kind = present(game.pack_type, f"{game.title} takes no packs.")
    if file_size(content) > LARGEST_PACK:
        raise Faults([Fault("", f"a pack may be {LARGEST_PACK // 1024} KiB at most; split it")])
    fields = fields_for(game.key, content)
    if "kind" not in map(fold, fields):
        raise Faults([Fault("kind", 'is missing; a pack says kind = "pack"')])
    pack = read_unchecked([kind], fields)
    packs = with_pack(loaded, pack)
    require(len(packs) <= MOST_PACKS, f"{MOST_PACKS} packs is the limit. Leave one out first.")
    lists = kind.combined(packs)
    no_faults([*pack.faults(), *lists.gaps(), *_faults_of_lines(game, pack, lists)][:MOST_FAULTS])
    return pack.settled()


def read_packs(game: AnyGame, files: Iterable[tuple[str, str | bytes]]) -> Packs:
    """Packs from the names and contents of their files. A fault names its file."""
    packs: Packs = ()
    for name, content in files:
        try:
            packs = with_pack(packs, read_pack(game, content, packs))
        except Faults as error:
            placed = (Fault(f"{name}: {f.place}".rstrip(": "), f.cause) for f in error.faults)
            raise Faults(list(placed)) from None
    return packs


def loading(packs: Packs) -> list[PackLoaded[Any]]:
    """The events that put these packs in force, such as before a trial's arrivals."""
    return [PackLoaded(pack) for pack in packs]


def _faults_of_lines(game: AnyGame, pack: Pack, lists: Pack) -> Iterator[Fault]:
    """A pack's lines are said where an adventure's are, with the same facts and slots."""
    story = game.adventure_type or Adventure
    moments = [
        each for each in (*story.moments, *lists.moments()) if each not in pack.lesson_moments
    ]
    slots = [*story.slots, *story.line_slots]
    for at, line in enumerate(pack.lines, 1):
        if not line.text:
            yield Fault(f"lines[{at}].text", "is blank")
        if not line.when:
            yield Fault(f"lines[{at}].when", "must name the moment that the line is for")
        yield from unknown(f"lines[{at}].when", sorted(facts_in(line.when)), moments)
        for slot in SLOT.finditer(line.text):
            if slot[1].lower() not in slots:
                cause = f"{quoted(slot[0])} is no slot here; {suggestion(slot[1], slots)}"
                yield Fault(f"lines[{at}].text", cause)
