"""What people ask of the narrator. Nothing here calls it."""

from tableside.kit import GM, Record, present, require
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.log import history
from tableside.table.moving import require_unpaused
from tableside.table.narrator import requests as r
from tableside.table.people.seats import NO_NARRATOR, require_host
from tableside.table.state import AnyTable


class Offer(Record):
    """The narrator that this server has for a table."""

    name: str = ""
    spent: str = ""
    """The limit that has been reached, if one has."""


NO_OFFER = Offer()


def has_bot_gm(table: AnyTable) -> bool:
    return any(seat.number == GM and not seat.holder for seat in table.roster.seats)


def decide(table: AnyTable, by: int, request: r.NarratorRequest, offer: Offer) -> Draft:
    match request:
        case r.SetNarrator(on):
            require_host(table, by, "switches the narrator")
            name = present(offer.name or None, NO_NARRATOR) if on else ""
            require(name != table.roster.narrator, f"It is already {'on' if on else 'off'}.")
            return Draft(by, [e.NarratorSet(name)])
        case r.DismissNarratorTrouble():
            require_host(table, by, "is told of the narrator's troubles")
            require(table.narrating.trouble, "There is nothing to dismiss.")
            return Draft(by, [e.NarratorFailed("")])
        case r.AskGm(question):
            _require_ready(table, by, offer)
            require(has_bot_gm(table), "This table has no bot GM to ask.")
            require(question, "Type a question first.")
            return Draft(by, [e.GmAsked()], narration=question)
        case r.Retell(seq):
            _require_ready(table, by, offer)
            first, last = present(
                told_by(table, seq),
                "Only a recent passage of the narrator's, which still stands, can be told again.",
            )
            return Draft(by, [e.RetellingAsked(first, last, replaces=seq)])


def told_by(table: AnyTable, seq: int) -> tuple[int, ...] | None:
    """The first and last entry that the narrator's passage tells, if it still stands."""
    standing = (each for each in history.story(table.story) if each.seq == seq)
    return next((each.tells for each in standing if each.prose), None)


def _require_ready(table: AnyTable, by: int, offer: Offer) -> None:
    roster = table.roster
    require(by in roster.holders() or by == roster.host, "Take a seat to ask. Watchers can chat.")
    require(offer.name and roster.narrator == offer.name, "The narrator is off at this table.")
    require_unpaused(table)
    require(not offer.spent, offer.spent)
