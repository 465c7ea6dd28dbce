"""A pack for Deeds: traits, and parts for generated adventures."""

from pathlib import Path

from tableside.games.deeds.characters.traits import TraitPack
from tableside.games.deeds.story.adventure import Adventure
from tableside.kit import Fault
from tableside.kit.story import part_faults, read_parts


class Pack(TraitPack):
    own_files = ("characters/lists.toml",)

    parts: tuple[Adventure, ...] = ()

    def faults(self) -> list[Fault]:
        return super().faults() + [
            Fault(f"parts[{at}].{fault.place}".rstrip("."), fault.cause)
            for at, part in enumerate(self.parts, 1)
            for fault in part_faults(part, parts_with((self,)))
        ]


def parts_with(packs: tuple[Pack, ...]) -> list[Adventure]:
    return read_parts(Path(__file__).parent / "story/parts", Adventure, packs)
