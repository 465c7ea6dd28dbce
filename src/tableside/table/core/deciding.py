"""From a person's message to the draft that it causes, and the entries that follow from that."""

from collections.abc import Sequence

from msgspec.structs import replace

from tableside.kit import Chance, Malformed
from tableside.store.database import Database
from tableside.table.core.bots import bot_move, waiting_bot
from tableside.table.core.drafts import Draft
from tableside.table.core.faults import log_once
from tableside.table.core.landing import Landed, land
from tableside.table.core.moves import person_move
from tableside.table.core.requests import Asking, Message
from tableside.table.core.state import AnyTable

MOST_FOLLOWING = 200


def decide(
    table: AnyTable,
    by: int,
    message: Message,
    chance: Chance,
    database: Database | None = None,
    services: Sequence[object] = (),
) -> Draft:
    if not message.id.strip():
        raise Malformed("Give each message an id of its own.")
    if (message.move is None) == (message.request is None):
        raise Malformed("Send either a move or a request.")
    asking = Asking(table, by, message, chance, database, services)
    for check in table.features.checks:
        check(asking)
    if message.request and message.narration:
        raise Malformed("Narration goes with a move. To add it alone, send a “narrate” request.")
    draft = message.request.decide(asking) if message.request else person_move(asking)
    for amend in table.features.amends:
        draft = amend(asking, draft)
    return draft


def has_follow_up(table: AnyTable) -> bool:
    return waiting_bot(table) is not None or any(due(table) for due in table.features.is_due)


def follow_up(table: AnyTable, chance: Chance) -> tuple[AnyTable, list[Landed]]:
    """Let the features act, and then the bots move, until a person is needed."""
    following: list[Landed] = []
    while len(following) < MOST_FOLLOWING:
        seat = None
        try:
            drafts = (follows(table, chance) for follows in table.features.follows)
            if not (draft := next(filter(None, drafts), None)):
                if (seat := waiting_bot(table)) is None:
                    break
                draft = bot_move(table, seat, chance)
            following.append(landed := land(table, draft))
        except Exception as error:
            # A faulty bot must not cost a person their move.
            log_once(f"A bot at table {table.id} could not move", error)
            return replace(table, stuck=seat), following
        table = landed.table
    return table, following
