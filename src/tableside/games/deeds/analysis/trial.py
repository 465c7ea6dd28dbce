"""A run of Deeds is one scene."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, ClassVar

from tableside.games.deeds import events as e
from tableside.games.deeds.analysis.bot import best_play
from tableside.games.deeds.analysis.setups import Goal, SceneText, ScoresText, read_deck, read_party
from tableside.games.deeds.characters.heroes import Hero, Trait
from tableside.games.deeds.characters.traits import CATEGORIES
from tableside.games.deeds.rules.framing import Frame
from tableside.games.deeds.state import State, View
from tableside.kit import Chance, Event, Move, require
from tableside.kit.lab import Trial, asked


class SceneTrial(Trial):
    """The bots know the mood deck, as the exact odds assume. With no scores, heroes are rolled."""

    scene: SceneText = "dastardly"
    scores: ScoresText = ()
    goal: Goal = None
    after: Annotated[
        int, asked("Scenes to play first, for when played cards stay out.", ge=0, le=20)
    ] = 0

    measures: ClassVar[dict[str, str]] = {
        "win_rate": "Chance to win",
        "progress": "Progress",
        "traits_spent": "Traits spent",
    }
    clashes: ClassVar[dict[str, str]] = {"scores": "crew", "goal": "difficulty"}

    def check(self, players: int) -> None:
        deck = read_deck(self.scene)
        require(deck[0] == deck[2], "scene: a GM's deck has three cards of one suit")
        read_party(self.scores, players)

    def arrivals(self, players: int) -> list[Event]:
        """A trait that does not fit scores 0, which no builder would allow."""
        return [
            e.HeroArrived(seat, Hero(f"Hero {seat}", tuple(
                Trait(category, category, score)
                for category, score in zip(CATEGORIES, scores + (0,) * len(CATEGORIES), strict=False)
            )))
            for seat, scores in enumerate(read_party(self.scores, players) if self.scores else (), 1)
        ]  # fmt: skip

    def move(self, view: View, chance: Chance) -> Move | None:
        if view.seat in view.board.to_play():
            return best_play(view, _deck(self.scene))
        if not view.seat and not view.board.live:
            deck = _deck(self.scene)
            return Frame("A trial", mood=deck[0], extras=deck[3:], target=self.goal)
        return None

    def is_over(self, state: State, events: Sequence[Event]) -> bool:
        return isinstance(events[0], e.SceneEnded) and state.board.scenes_this_session > self.after

    def measure(self, state: State, events: Sequence[Event]) -> dict[str, int]:
        scene = state.board.this_scene
        spent = sum(bool(play.trait) for play in scene.played)
        return {
            "win_rate": int(scene.outcome == "won"),
            "progress": scene.progress,
            "traits_spent": spent,
        }


_deck = lru_cache(maxsize=64)(read_deck)
