"""What happened. These are stored, so their tags and meanings never change."""

from tableside.games.deeds.cards import Card, Mood
from tableside.games.deeds.characters.heroes import Hero
from tableside.games.deeds.state import Framing, Outcome, Played, Stakes
from tableside.games.deeds.story.adventure import Problem
from tableside.kit import Event
from tableside.kit.story import Ties


class HeroArrived(Event, tag="hero_arrived"):
    seat: int
    hero: Hero
    rolled: bool = False


class EditKept(Event, tag="edit_kept"):
    seat: int
    hero: Hero


class HeroChanged(Event, tag="hero_changed"):
    seat: int
    hero: Hero


class TiesSet(Event, tag="ties_set"):
    seat: int
    ties: Ties


class ChangeKept(Event, tag="change_kept"):
    seat: int


class Readied(Event, tag="readied"):
    seat: int


class SceneFramed(Event, tag="scene_framed"):
    opens_scene = True

    framing: Framing
    mood_deck: tuple[Mood, ...]
    keeps_changes: bool = False
    """False in older logs, where a deal cancelled any untaken change."""
    problems: tuple[Problem, ...] = ()
    stakes: Stakes = Stakes()


class Dealt(Event, tag="dealt"):
    seat: int
    hand: tuple[Card, ...]
    reshuffled: bool


class MoodTurned(Event, tag="mood_turned"):
    mood: Mood
    problem: int | None = None
    """The number of the scene's written problem, or 0 for none. Older logs leave it out."""
    own_problem: bool = False


class CardPlayed(Event, tag="card_played"):
    play: Played
    progress: int


class SentBack(Event, tag="sent_back"):
    play: Played
    progress: int


class SceneEnded(Event, tag="scene_ended"):
    outcome: Outcome


class ChangesEarned(Event, tag="changes_earned"):
    """An adventure has ended, which counts as a session for advancement."""


class SessionEnded(Event, tag="session_ended"):
    ends_session = True

    keeps_changes: bool = False
    """False in older logs, where untaken changes did not add up."""
