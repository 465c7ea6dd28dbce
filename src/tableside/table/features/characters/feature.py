"""Bringing a character to a table is an ordinary move, made from their file."""

from typing import Self

from msgspec.structs import replace

from tableside.kit import Chance, require
from tableside.kit.files import Document, FileText, fields_for, read_unchecked, sound
from tableside.kit.game import character_type_of
from tableside.kit.packs import packs_of
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.moves import person_move, seat_played
from tableside.table.core.requests import Asking, Message, Request
from tableside.table.core.seating import with_keys
from tableside.table.core.state import AnyTable, Key
from tableside.table.core.tokens import new_invitation
from tableside.table.features.characters.careers import (
    Career,
    Careers,
    CareerSet,
    after_entry,
    noting_newcomers,
    with_career,
)


class BringFile(Request, tag="bring_file"):
    """Bring a character from the text of their file."""

    text: FileText
    career: Career = Career()
    """Who they are at your other tables. The page fills this in."""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table = asking.table
        draft = person_move(asking, table.game.bring(character_in(table, self.text)))
        return with_career(table, draft, self.career) if self.career.id else draft


class KeysKept(TableEvent, tag="keys_kept"):
    """A new solo table takes the keys that its player had at a table that is being deleted."""

    character: str
    own: tuple[str, ...]
    vouched: tuple[str, ...]
    cancelled: tuple[str, ...] = ()
    opens_at: int = 0

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        keys = (
            *(Key(0, 1, key) for key in self.own),
            *(Key(0, 1, key, "vouched", self.opens_at) for key in self.vouched),
            *(Key(0, 1, key, "retired") for key in self.cancelled),
        )
        return with_keys(table, 1, (replace(key, id=-at) for at, key in enumerate(keys, 1)))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"The table where you played {self.character} was deleted, so they have moved here."

    def exported(self) -> Self:
        return replace(self, own=(), vouched=(), cancelled=())


def character_in(table: AnyTable, text: str) -> Document:
    """From the text of their file, with whatever they name from this table's packs."""
    game = table.game
    kind = character_type_of(game)
    found = read_unchecked([kind], fields_for(game.key, text))
    return sound(game.completed(found, packs_of(table.state)))


def require_bringer(table: AnyTable, by: int, wanted: int | None = None) -> None:
    """Refuses if no character at all could be brought now, by trying it with a made-up one."""
    game, chance = table.game, Chance(0)
    require(game.character_type, f"{game.title} has no character files.")
    stranger = replace(game.random_character(chance), name=new_invitation())
    trial = Message("trial", seat=seat_played(table, by, wanted))
    person_move(Asking(table, by, trial, chance), game.bring(stranger))


FEATURE = Feature(
    requests=(BringFile,),
    events=(CareerSet, KeysKept),
    slices=(Careers,),
    stamps=noting_newcomers,
    after_entry=after_entry,
)
