"""What happened. These are stored, so their tags and meanings never change."""

from tableside.core.amending import FromTable
from tableside.core.records import Tagged
from tableside.games.deeds.cards import Card, Mood
from tableside.games.deeds.heroes import Hero
from tableside.games.deeds.state import Framing, Outcome, Played


class HeroArrived(Tagged, frozen=True):
    seat: int
    hero: Hero


class HeroChanged(Tagged, frozen=True):
    seat: int
    hero: Hero


class Readied(Tagged, frozen=True):
    seat: int


class SceneFramed(Tagged, frozen=True):
    framing: Framing
    mood_deck: tuple[Mood, ...]


class Dealt(Tagged, frozen=True):
    seat: int
    hand: tuple[Card, ...]
    reshuffled: bool


class MoodTurned(Tagged, frozen=True):
    mood: Mood


class CardPlayed(Tagged, frozen=True):
    play: Played
    progress: int


class SentBack(Tagged, frozen=True):
    play: Played
    progress: int


class SceneEnded(Tagged, frozen=True):
    outcome: Outcome


class SessionEnded(Tagged, frozen=True):
    pass


Event = (
    FromTable | HeroArrived | HeroChanged | Readied | SceneFramed | Dealt | MoodTurned
    | CardPlayed | SentBack | SceneEnded | SessionEnded
)  # fmt: skip
