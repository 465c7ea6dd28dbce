"""What people ask of the narrator. Nothing here calls it."""

from collections.abc import Sequence

from tableside.kit import GM, Record, present, require
from tableside.kit.text import Phrase
from tableside.table.core import history
from tableside.table.core.drafts import Draft
from tableside.table.core.feature import Feature
from tableside.table.core.moves import require_in_play
from tableside.table.core.requests import Asking, Request
from tableside.table.core.runtime import Service
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable
from tableside.table.features.narrator.state import (
    GmAsked,
    ModelProse,
    ModelTold,
    Narrating,
    NarratorChoice,
    NarratorFailed,
    NarratorSet,
    RetellingAsked,
    interrupting,
    undone,
)

NO_NARRATOR = "This server has no narrator. Whoever runs it can name one with --narrator."


class Offer(Record):
    """The narrator that this server has for a table."""

    name: str = ""
    spent: str = ""
    """The limit that has been reached, if one has."""


class Offering(Service):
    def offer(self, table_id: str) -> Offer:
        raise NotImplementedError


def offer_at(table: AnyTable, services: Sequence[object]) -> Offer:
    return next((each.offer(table.id) for each in services if isinstance(each, Offering)), Offer())


class SetNarrator(Request, tag="set_narrator"):
    """As the host, agree to send the public story to this server's language model, or stop."""

    on: bool

    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "switches the narrator")
        offered = offer_at(asking.table, asking.services).name
        name = present(offered or None, NO_NARRATOR) if self.on else ""
        is_new = name != NarratorChoice.of(asking.table).narrator
        require(is_new, f"It is already {'on' if self.on else 'off'}.")
        return Draft(asking.by, [NarratorSet(name)])


class DismissNarratorTrouble(Request, tag="dismiss_narrator_trouble"):
    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "is told of the narrator's troubles")
        require(Narrating.of(asking.table).trouble, "There is nothing to dismiss.")
        return Draft(asking.by, [NarratorFailed("")])


class AskGm(Request, tag="ask_gm"):
    """With the narrator on, ask the bot GM about the scene."""

    question: Phrase

    def decide(self, asking: Asking) -> Draft:
        _require_ready(asking)
        require(has_bot_gm(asking.table), "This table has no bot GM to ask.")
        require(self.question, "Type a question first.")
        return Draft(asking.by, [GmAsked()], narration=self.question)


class Retell(Request, tag="retell"):
    """Ask for another passage, which replaces the narrator's passage `seq` when it arrives."""

    seq: int

    def decide(self, asking: Asking) -> Draft:
        _require_ready(asking)
        first, last = present(
            told_by(asking.table, self.seq),
            "Only a recent passage of the narrator's, which still stands, can be told again.",
        )
        return Draft(asking.by, [RetellingAsked(first, last, replaces=self.seq)])


def has_bot_gm(table: AnyTable) -> bool:
    return any(seat.number == GM and not seat.holder for seat in table.roster.seats)


def told_by(table: AnyTable, seq: int) -> tuple[int, ...] | None:
    """The first and last entry that the narrator's passage tells, if it still stands."""
    standing = (each for each in history.story(table.story) if each.seq == seq)
    return next((part.tells for each in standing if (part := ModelProse.of(each))), None)


def _require_ready(asking: Asking) -> None:
    table, by, roster = asking.table, asking.by, asking.table.roster
    offer = offer_at(table, asking.services)
    require(by in roster.holders() or by == roster.host, "Take a seat to ask. Watchers can chat.")
    require(
        offer.name and NarratorChoice.of(table).narrator == offer.name,
        "The narrator is off at this table.",
    )
    require_in_play(table)
    require(not offer.spent, offer.spent)


def narrator_trouble(table: AnyTable, person: int | None, since: int = 0) -> str:
    """For the host: why the narrator has fallen silent."""
    return Narrating.of(table).trouble if table.is_host(person) else ""


FEATURE = Feature(
    requests=(SetNarrator, DismissNarratorTrouble, AskGm, Retell),
    events=(NarratorSet, NarratorFailed, ModelTold, GmAsked, RetellingAsked),
    slices=(NarratorChoice, Narrating),
    parts=(ModelProse,),
    in_views=(narrator_trouble,),
    after_entry=interrupting,
    undoes=undone,
)
