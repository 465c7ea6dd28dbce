"""What people type in the two boxes."""

from typing import Self

from msgspec.structs import replace

from tableside.kit import require
from tableside.kit.text import Phrase, Prose
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent, Words
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Passage
from tableside.table.core.tokens import private_links_in, refuse_private_links
from tableside.table.features.chat.commands import carried_out, refuse_as_words


class Said(TableEvent, tag="said"):
    text: str

    is_talk = True
    takes_room = True

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        return replace(passage, chat=self.text, by=entry.by)

    def words(self, entry: AnyEntry) -> Words:
        return Words(entry.by, "chat", self.text)

    def reworded(self, text: str) -> Self:
        return replace(self, text=text or "…")


class Say(Request, tag="say"):
    text: Prose

    def decide(self, asking: Asking) -> Draft:
        return carried_out(asking, self.text) or Draft(asking.by, [Said(self.text)])


class Narrate(Request, tag="narrate"):
    text: Prose
    voice: Phrase = ""
    """The name of one of your characters or, for a GM, of anyone in the notebook."""

    def decide(self, asking: Asking) -> Draft:
        if draft := carried_out(asking, self.text):
            return draft
        is_seated = asking.by in asking.table.roster.holders()
        require(is_seated, "Take a seat to narrate. Watchers can chat.")
        return Draft(asking.by, narration=self.text)


def _check(asking: Asking) -> None:
    refuse_as_words(asking.message.narration)


def _check_draft(asking: Asking, draft: Draft) -> Draft:
    """A move in notation brings its own narration, and so do some requests."""
    refuse_as_words(draft.narration)
    for link in private_links_in(asking.table, repr(asking.message)):
        public = [event for event in draft.table if not event.only_for()]
        if link in repr((draft.narration, draft.game, public)):
            refuse_private_links(asking.table, link)
    return draft


FEATURE = Feature(requests=(Say, Narrate), events=(Said,), checks=_check, amends=_check_draft)
