"""A run of BASTARD! is one heist, by a fresh crew, up to the tally."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.heists import Brief
from tableside.games.bastard.state import State, View
from tableside.kit import Chance, Event, Move
from tableside.kit.lab import Trial, asked


class HeistTrial(Trial):
    heist: Annotated[Literal["bundled", "generated"], asked("Which heist the crew runs.")] = (
        "bundled"
    )

    measures: ClassVar[dict[str, str]] = {
        "win_rate": "Chance to pull it off",
        "xp": "XP",
        "knocked_out": "Grinders knocked out",
        "deaths": "Grinders killed",
        "owed": "Dice owed by choice",
        "threat_spent": "Threat spent",
        "dice_lost": "Pool dice lost",
        "parts": "Parts salvaged",
    }

    def move(self, view: View, chance: Chance) -> Move | None:
        return None if view.seat or view.board.heists else Brief(self.heist)

    def is_over(self, state: State, events: Sequence[Event]) -> bool:
        return isinstance(events[0], e.SessionClosed)

    def measure(self, state: State, events: Sequence[Event]) -> dict[str, int]:
        counts = Counter(xp=state.board.xp, parts=state.board.parts)
        for event in events:
            match event:
                case e.HeistEnded(won):
                    counts["win_rate"] = int(won)
                case e.ConditionSet(_, "out" | "dead" as condition):
                    counts["deaths" if condition == "dead" else "knocked_out"] += 1
                case e.Bought(owed=owed, kept=kept):
                    counts.update(owed=int(owed), dice_lost=-kept)
                case e.Threw(lost=lost):
                    counts["dice_lost"] += lost
                case e.ThreatSpent(dice):
                    counts["threat_spent"] += dice
        return counts
