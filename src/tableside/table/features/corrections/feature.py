"""A human GM corrects a number alone. Anyone else needs one other person to agree."""

from functools import partial

from tableside.kit import GM, Chance, Refusal, present, require
from tableside.kit.corrections import Correctable, Corrected
from tableside.kit.text import Phrase
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.feature import Feature
from tableside.table.core.moves import require_in_play
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.features.consent.feature import Proposal, proposals, propose, settled


class Correct(Request, tag="correct"):
    key: Phrase
    value: int

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        require_corrector(table, by)
        draft = _corrected(table, by, self.key, self.value, asking.chance)
        if table.is_gm(by) or table.roster.holders() == {by}:
            return draft
        change = draft.game[0]
        asks_to = f"correct “{change.label}” from {change.was} to {change.now}"
        asked = Proposal(table.version + 1, "correction", by, asks_to, now(), correction=change)
        return propose(table, asked)


def correctable_at(table: AnyTable) -> list[Correctable]:
    return list(table.game.correctable(table.game.view(table.state, None)))


def require_corrector(table: AnyTable, by: int) -> None:
    require(by in table.roster.holders(), "Only someone with a seat can make a correction.")
    require_in_play(table)
    if (gm := table.roster.seat(GM)) and gm.holder:
        require(gm.holder == by, f"Ask the {table.game.gm_title} to make that correction.")


def _corrected(table: AnyTable, by: int, key: str, value: int, chance: Chance) -> Draft:
    game = table.game
    dials = correctable_at(table)
    dial = present(next((d for d in dials if d.key == key), None), "That is not in play now.")
    require(dial.low <= value <= dial.high, f"{dial.label} runs from {dial.low} to {dial.high}.")
    require(value != dial.value, f"{dial.label} is already {value}.")
    correction = Corrected(key, dial.label, dial.value, value)
    changes = [correction, *game.consequences(table.state, correction)]
    draft = played_out(table, by, changes, chance)
    for breach in game.breaches(draft.states[-1]):
        raise Refusal(breach)
    return draft


def _agreed(table: AnyTable, chance: Chance) -> Draft | None:
    for asked in () if table.stopped else proposals(table):
        if asked.correction and (asked.agreed or not asked.voters(table.roster)):
            return settled(asked, partial(_as_asked, table, asked.by, asked.correction, chance))
    return None


def _as_asked(table: AnyTable, by: int, change: Corrected, chance: Chance) -> Draft:
    draft = _corrected(table, by, change.key, change.now, chance)
    require(draft.game[0].was == change.was, "That has changed since.")
    return draft


FEATURE = Feature(requests=(Correct,), follows=_agreed)
