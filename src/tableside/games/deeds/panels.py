"""What each panel of the page shows, cut small so that few are drawn again after a move."""

from zlib import crc32

from tableside.core.chance import Chance
from tableside.core.records import Record
from tableside.core.seating import GM, Player, bot_gm
from tableside.games.deeds import moves as m
from tableside.games.deeds.cards import Card, Mood
from tableside.games.deeds.heroes import Trait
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
    cards: tuple[Card, ...]
    fresh: tuple[Trait, ...]
    mood: Mood | None
    """Set only when this seat may play."""
    round: int


class Directing(Record, frozen=True):
    round: int
    round_over: bool
    plays: tuple[tuple[str, Played], ...]
    mood_deck: tuple[Mood, ...]
    idea: str


class Between(Record, frozen=True):
    seat: int | None
    member: Member | None
    board: Board
    bot_gm: bool
    idea: m.Frame | None


class Party(Record, frozen=True):
    players: tuple[Player, ...]
    members: tuple[Member, ...]
    spent: tuple[tuple[int, str], ...]


def panels(view: View) -> dict[str, object]:
    board, scene, live = view.board, view.board.scene, view.board.live
    played = live.earlier + live.plays if live else ()
    spent = tuple((play.seat, play.trait) for play in played if play.trait)
    return {
        "board": scene and Setting(scene.number, scene.framing, scene.moods, scene.outcome),
        "track": scene and Track(scene.progress, scene.framing.target),
        "move": _move(view),
        "sheets": Party(board.players, board.members, spent),
    }


def _move(view: View) -> Hand | Directing | Between:
    board, scene, member = view.board, view.board.live, view.board.member(view.seat)
    if scene and member and view.seat in scene.framing.seats:
        if view.seat in board.to_play():
            return Hand(view.hand, scene.fresh(member), scene.moods[-1], len(scene.moods))
        return Hand(view.hand, scene.fresh(member), None, 0)
    if scene and view.seat == GM:
        names = {member.seat: member.hero.name for member in board.members}
        plays = tuple((names[play.seat], play) for play in scene.plays)
        idea = describe_mood(board, Chance(0)) if scene.moods and not plays else ""
        return Directing(len(scene.moods), not scene.due, plays, view.mood_deck, idea)
    frame = None
    if view.seat == GM:
        # Seeded, so that the suggestion holds still while the GM reads it.
        frame = suggest_scene(board, Chance(crc32(board.players[0].name.encode())))
    return Between(view.seat, member, board, bot_gm(board.players), frame)
