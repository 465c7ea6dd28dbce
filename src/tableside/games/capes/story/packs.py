"""A pack for Capes: lists to make characters from, and parts to make adventures from."""

from pathlib import Path

from tableside.games.capes.characters.packs import KitPack
from tableside.games.capes.story.adventure import Adventure
from tableside.kit import Fault
from tableside.kit.story import part_faults, read_parts


class CapesPack(KitPack):
    own_files = ("../characters/lists.toml",)

    parts: tuple[Adventure, ...] = ()

    def faults(self) -> list[Fault]:
        others = parts_with((self,)) if self.parts else []
        return super().faults() + [
            Fault(f"parts[{at}].{fault.place}".rstrip("."), fault.cause)
            for at, part in enumerate(self.parts, 1)
            for fault in part_faults(part, others)
        ]


Packs = tuple[CapesPack, ...]


def parts_with(packs: Packs) -> list[Adventure]:
    return read_parts(Path(__file__).with_name("parts"), Adventure, packs)
