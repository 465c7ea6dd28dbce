"""A take-back is an entry that names an earlier one. The log only grows."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tableside.kit import GM, Chance, Line, Refusal, Seated, require
from tableside.kit.story.events import AdventureUpdated
from tableside.kit.text import count
from tableside.table.core.applying import TAKE_BACK_REACH, rewound
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seats import reseated
from tableside.table.core.state import AnyTable, Passage, Step
from tableside.table.core.telling import game_lines
from tableside.table.features.consent.feature import Proposal, lapsed, proposals, propose, settled


class TookBack(TableEvent, tag="took_back"):
    """The game returns to just before entry `to`. Chat, seating and aids stay."""

    to: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return rewound(table, self.to)

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        words = f"{table.roster.name(entry.by)} takes back {_undone_moves(table, self.to)}."
        passage = replace(passage, undoes=_undone_entries(table, self.to))
        return passage.with_lines(Line(words, "table"))


class TakeBack(Request, tag="take_back"):
    """Undo your last move, or everything from entry `to` on."""

    to: int | None = None

    def decide(self, asking: Asking) -> Draft:
        table, by, steps = asking.table, asking.by, _in_reach(asking.table)
        require(by in table.roster.holders(), "Only someone with a seat can take a move back.")
        to = self.to or next((step.seq for step in reversed(steps) if step.by == by), None)
        if to is None or not any(step.seq == to and step.by for step in steps):
            raise Refusal(f"There is no such move of yours among the last {TAKE_BACK_REACH}.")
        first, *since = (step for step in steps if step.seq >= to)
        free = first.by == by and not first.revealed and not any(s.by or s.revealed for s in since)
        if free or table.roster.holders() == {by}:
            return _taken_back(table, by, to, asking.chance)
        asks_to = f"take back {_undone_moves(table, to)}{_writing_undone(table, to)}"
        return propose(table, Proposal(table.version + 1, "take_back", by, asks_to, now(), to=to))


def has_moved(table: AnyTable, person: int | None) -> bool:
    """Whether they have a move that is near enough to take back."""
    return any(step.by == person for step in reversed(_in_reach(table)))


def lapsing(table: AnyTable, draft: Draft) -> Draft:
    """People agree to undo what they have seen, and no more."""
    if proposals(table) and draft.game and not isinstance(draft.game[0], Seated):
        return lapsed(table, draft, "take_back", "Play has moved on, so the take-back lapses.")
    return draft


def _amend(asking: Asking, draft: Draft) -> Draft:
    return lapsing(asking.table, draft)


def _agreed(table: AnyTable, chance: Chance) -> Draft | None:
    """A seat that has been handed to a bot has no say."""
    for asked in proposals(table, "take_back"):
        if not asked.unheard(table.roster):
            return settled(asked, partial(_taken_back, table, asked.by, asked.to, chance))
    return None


def _taken_back(table: AnyTable, by: int, to: int, chance: Chance) -> Draft:
    require(any(step.seq == to for step in _in_reach(table)), "That move is now too far back.")
    return reseated(rewound(table, to), by, [TookBack(to)], chance)


def _in_reach(table: AnyTable) -> Sequence[Step[Any, Any]]:
    return table.steps[-TAKE_BACK_REACH:]


def _writing_undone(table: AnyTable, to: int) -> str:
    """What a GM writes in secret leaves no line in the log, so its loss has to be spelt out."""
    game, gm = table.game, table.roster.seat(GM)
    if not (gm and gm.owner):
        return ""
    kept = game.documents(game.view(rewound(table, to).state, GM))
    for document in game.documents(game.view(table.state, GM)):
        was_in_play = any(type(each) is type(document) for each in kept)
        if isinstance(document, game.other_documents) and was_in_play and document not in kept:
            return (
                f". That also erases the {game.gm_title}'s work on the {document.kind} since then"
            )
    return ""


def _is_move(step: Step[Any, Any]) -> bool:
    """A step that only changed the seating is not undone."""
    return not all(isinstance(event, Seated) for event in step.events)


def _undone_entries(table: AnyTable, to: int) -> tuple[int, ...]:
    moves = tuple(step.seq for step in table.steps if step.seq >= to and _is_move(step))
    return moves + tuple(seq for undoes in table.features.undoes for seq in undoes(table, to))


def _undone_moves(table: AnyTable, to: int) -> str:
    """The first is quoted, and the rest are counted. Nobody expects a rewrite among them."""
    first, *later = (step for step in table.steps if step.seq >= to)
    since = list(filter(_is_move, later))
    lines = game_lines(rewound(table, to), first.events)
    # A session's heading would read as if the whole session were undone.
    told = [line for line in lines if line.tone != "session"]
    line = next((line for line in told if line.tone == "scene"), told[0] if told else None)
    what = f"“{line.text.rstrip('.')}”" if line else "a move"
    if since:
        what += f", and {count(len(since), 'move')} after it"
    if any(isinstance(event, AdventureUpdated) for step in since for event in step.events):
        what += ", including the update to the adventure"
    return what


FEATURE = Feature(requests=(TakeBack,), events=(TookBack,), amends=_amend, follows=_agreed)
