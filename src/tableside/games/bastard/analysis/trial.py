"""A run of BASTARD! is one heist, up to the tally."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal

from tableside.games.bastard import events as e
from tableside.games.bastard.analysis import cases
from tableside.games.bastard.rules.heists import Brief
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.heists import Heist
from tableside.games.bastard.story.jobs import bundled
from tableside.kit import Chance, Event, Move
from tableside.kit.lab import Case, Trial, asked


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
    breakdowns = cases.BREAKDOWNS
    spans_adventures = True

    def prepare(self, document: Heist) -> list[Event]:
        return [e.HeistDrafted(document)]

    def move(self, view: View, chance: Chance) -> Move | None:
        if view.seat or view.board.heists:
            return None
        return Brief("written" if view.draft else self.heist)

    def is_over(self, state: State, events: Sequence[Event]) -> bool:
        return isinstance(events[0], e.SessionClosed)

    def measure(self, state: State, events: Sequence[Event]) -> dict[str, int]:
        counts = Counter(xp=state.board.xp)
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
                case e.PartsMoved(parts) if parts > 0:
                    counts["parts"] += parts
                case e.ThreatSpent(dice):
                    counts["threat_spent"] += dice
        return counts

    def cases(self, state: State, events: Sequence[Event]) -> Iterator[Case]:
        yield from cases.challenges(state, events)
        yield from cases.grinders(state, events)
        if not state.plot.adventure:
            yield cases.ending(state)

    def rows(self, document: Adventure | Heist | None) -> dict[str, list[str]]:
        if isinstance(document, Adventure):
            legs = document.scenes
            return {
                "challenges": [cases.in_leg(x.title, c.name) for x in legs for c in x.challenges]
            }
        heist = document or (bundled() if self.heist == "bundled" else None)
        names = [challenge.name for challenge in heist.challenges] if heist else []
        return {"challenges": names, "endings": [cases.PULLED_OFF]}
