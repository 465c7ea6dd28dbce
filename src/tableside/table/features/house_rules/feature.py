"""The host or the GM sets them."""

from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.kit import Prompt, Refusal, require
from tableside.kit.corrections import OptionsSet
from tableside.kit.options import read_options
from tableside.kit.story import Difficulty
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seats import require_gm_or_host
from tableside.table.core.state import AnyTable, Slice, plot_of
from tableside.table.features.adventures.feature import difficulty_set


class Hints(Slice):
    is_public = True

    hints: bool = True


class HintsSet(TableEvent, tag="hints_set"):
    hints: bool

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Hints.change(table, hints=self.hints)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"Odds and hints are {'on' if self.hints else 'off'}."


class SetRules(Request, tag="set_rules"):
    options: dict[str, Any] = {}
    hints: bool | None = None
    difficulty: Difficulty | None = None

    def decide(self, asking: Asking) -> Draft:
        table, by, game = asking.table, asking.by, asking.table.game
        require_gm_or_host(table, by, "sets house rules")
        options = read_options(game, self.options, game.options(table.state))
        events = difficulty_set(game, plot_of(table.state).difficulty, self.difficulty)
        if options != game.options(table.state):
            game.check_options(table.state, options)
            events.insert(0, OptionsSet(msgspec.to_builtins(options)))
        hints = [] if self.hints in (None, Hints.of(table).hints) else [HintsSet(bool(self.hints))]
        require(events or hints, "That changes nothing.")
        return replace(played_out(table, by, events, asking.chance), table=hints)


def why_rules_are_fixed(table: AnyTable) -> str:
    try:
        table.game.check_options(table.state, table.game.options(table.state))
    except Refusal as refusal:
        return str(refusal)
    return ""


def _without_odds(table: AnyTable, prompt: Prompt) -> Prompt:
    if Hints.of(table).hints:
        return prompt
    return replace(prompt, choices=[replace(each, chance=None) for each in prompt.choices])


FEATURE = Feature(prompts=_without_odds, requests=(SetRules,), events=(HintsSet,), slices=(Hints,))
