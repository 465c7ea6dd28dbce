"""What each panel of the page shows, cut small so that few are drawn again after a move."""

from typing import ClassVar
from zlib import crc32

from tableside.core.chance import Chance
from tableside.core.records import Record
from tableside.core.seating import GM, Player, bot_gm
from tableside.games.deeds import moves as m
from tableside.games.deeds.cards import Card, Mood
from tableside.games.deeds.heroes import Hero, Trait
from tableside.games.deeds.prompts import describe_mood, suggest_scene
from tableside.games.deeds.state import Board, Framing, Member, Outcome, Played, View


class Setting(Record, frozen=True):
    number: int
    framing: Framing
    moods: tuple[Mood, ...]
    outcome: Outcome | None


class Track(Record, frozen=True):
    progress: int
    target: int


class Hand(Record, frozen=True):
    template: ClassVar = "hand"

    cards: tuple[Card, ...]
    fresh: tuple[Trait, ...]
    mood: Mood | None
    """Set only when this seat may play."""
    round: int
    last: Played | None
    """This seat's latest card, whose line in the story soon scrolls away."""
    last_trait: Trait | None

    def traits_left(self) -> str:
        """One line: the best by name, and a count of the rest."""
        ranked = sorted(self.fresh, key=lambda trait: -trait.score)
        named = [trait for trait in ranked if trait.score > ranked[-1].score] or ranked[:1]
        words = [f"{trait.name} {trait.score}" for trait in named]
        if rest := ranked[len(named) :]:
            words.append(f"{len(rest)} more at {rest[0].score}")
        return ", ".join(words) or "none"


class Directing(Record, frozen=True):
    template: ClassVar = "directing"

    round: int
    round_over: bool
    any_played: bool
    mood_deck: tuple[Mood, ...]
    idea: str


class Between(Record, frozen=True):
    seat: int | None
    member: Member | None
    board: Board
    bot_gm: bool
    idea: m.Frame | None


class Building(Record, frozen=True):
    hero: Hero | None


class Party(Record, frozen=True):
    players: tuple[Player, ...]
    members: tuple[Member, ...]
    spent: tuple[tuple[int, str], ...]


def panels(view: View) -> dict[str, object]:
    board, scene, live = view.board, view.board.scene, view.board.live
    member = board.member(view.seat)
    played = live.earlier + live.plays if live else ()
    spent = tuple((play.seat, play.trait) for play in played if play.trait)
    return {
        "board": scene and Setting(scene.number, scene.framing, scene.moods, scene.outcome),
        "track": scene and Track(scene.progress, scene.framing.target),
        "move": _move(view),
        "send_back": _on_the_table(board) if view.seat == GM else None,
        "building": Building(member.hero if member and not member.has_played else None)
        if view.seat
        else None,
        "sheets": Party(board.players, board.members, spent),
    }


def _on_the_table(board: Board) -> list[tuple[str, Played]]:
    plays = board.live.plays if board.live else ()
    return [(m.hero.name, play) for play in plays for m in board.members if m.seat == play.seat]


def _move(view: View) -> Hand | Directing | Between:
    board, scene, member = view.board, view.board.live, view.board.member(view.seat)
    if scene and member and view.seat in scene.framing.seats:
        own = [play for play in scene.earlier + scene.plays if play.seat == view.seat]
        last = own[-1] if own else None
        trait = member.hero.trait(last.trait) if last and last.trait else None
        due = view.seat in board.to_play()
        mood, number = (scene.moods[-1], len(scene.moods)) if due else (None, 0)
        return Hand(view.hand, scene.fresh(member), mood, number, last, trait)
    if scene and view.seat == GM:
        idea = describe_mood(board, Chance(0)) if scene.moods and not scene.plays else ""
        return Directing(len(scene.moods), not scene.due, bool(scene.plays), view.mood_deck, idea)
    frame = None
    if view.seat == GM:
        # Seeded, so that the suggestion holds still while the GM reads it.
        frame = suggest_scene(board, Chance(crc32(board.players[0].name.encode())))
    return Between(view.seat, member, board, bot_gm(board.players), frame)
