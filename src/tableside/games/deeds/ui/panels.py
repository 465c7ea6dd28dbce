"""The page's panels, cut small so that few are drawn again after a move."""

from tableside.games.deeds.analysis.choices import prompt
from tableside.games.deeds.cards import MOODS, Mood
from tableside.games.deeds.characters.heroes import Hero, Trait
from tableside.games.deeds.characters.portraits import look_of
from tableside.games.deeds.rules.casting import RollHero, replacing_question
from tableside.games.deeds.rules.framing import Frame
from tableside.games.deeds.rules.playing import SendBack
from tableside.games.deeds.rules.restyling import Restyle
from tableside.games.deeds.rules.rounds import Abandon, Tally, TurnMood
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import Board, View
from tableside.games.deeds.ui.hand import Fan, Hand
from tableside.games.deeds.ui.scene import scene_panels, standing
from tableside.kit import GM, Panel, name_of, once_a_board, replace


class Introduction(Panel):
    template = "introduction.html"


class Newcomer(Panel):
    """Your hero, until their first scene."""

    template = "newcomer.html"
    look_of = staticmethod(look_of)

    hero: Hero


class Directing(Panel):
    """The GM, during a scene."""

    template = "directing.html"
    rules = MOODS
    abandon = Abandon()

    turn_mood: TurnMood | None
    tally: Tally | None
    can_send_back: bool
    mood_deck: tuple[Mood, ...]
    problem: str
    is_written: bool


class Preparing(Panel):
    """The GM, between scenes."""

    template = "preparing.html"

    can_frame: bool
    sheet: str
    has_leads: bool
    end_session: EndSession | None


class Resting(Panel):
    """What a player who is in no scene can do, besides the answers."""

    template = "resting.html"

    has_hero: bool
    has_played: bool
    changes: int
    note: str
    replacing: str
    """The question to ask before this hero is replaced."""
    roll_hero: RollHero | None
    end_session: EndSession | None
    is_whole: bool = True
    """Under the answers, it leaves out what is seldom wanted."""


class Party(Panel):
    template = "party.html"

    seats: list[int]


class HeroCard(Panel):
    template = "hero.html"
    look_of = staticmethod(look_of)

    seat: int
    hero: Hero
    player: str
    restyle: Restyle | None = None


class Spent(Panel):
    """Apart from its hero's card, which can be long."""

    template = "spent.html"

    traits: list[Trait]


def panels(view: View) -> dict[str, Panel | None]:
    found = turn_panels(view) | _public(view.board)
    if own := found.get(f"hero-{view.seat}"):
        found[f"hero-{view.seat}"] = replace(own, restyle=Restyle().if_legal(view))
    return found


def turn_panels(view: View) -> dict[str, Panel | None]:
    move = _move(view)
    return {"move": move, "held": _held(view, move), "stakes": _stakes(view)}


def _stakes(view: View) -> Panel | None:
    board, plot = view.board, view.plot
    if board.live:
        # In an adventure, the picture has the scene's title in place of its aim.
        return replace(standing(board), aim=board.live.framing.goal if plot.title else "")
    if (member := board.member(view.seat)) and not member.has_played:
        return Newcomer(member.hero)
    has_moved_on = plot.scene is not None or (plot.under_way and not plot.scenes_played)
    return standing(board) if board.scene and not has_moved_on else None


def _held(view: View, move: Panel | None) -> Panel | None:
    if isinstance(move, Resting) and prompt(view).choices:
        return replace(move, is_whole=False)
    return Fan.of(view) if isinstance(move, Hand) and move.round and move.deeds else None


@once_a_board
def _public(board: Board) -> dict[str, Panel]:
    found: dict[str, Panel] = scene_panels(board) if board.scene else {"board": Introduction()}
    found["sheets"] = Party([member.seat for member in board.members])
    for member in board.members:
        seat, hero = member.seat, member.hero
        spent = board.live.spent(seat) if board.live else []
        found[f"hero-{seat}"] = HeroCard(seat, hero, name_of(board.players, seat))
        found[f"spent-{seat}"] = Spent([hero.trait(category) for category in spent if category])
    return found


def _move(view: View) -> Panel | None:
    board, scene = view.board, view.board.live
    if view.seat is None:
        return None
    if board.is_dealt_in(view.seat):
        return Hand.of(view)
    if view.seat == GM and scene:
        return Directing(
            TurnMood(scene.round + 1).if_legal(view),
            Tally().if_legal(view),
            SendBack.is_open(view),
            view.mood_deck,
            view.problem.question if view.problem and not scene.own_problem else "",
            bool(scene.framing.title),
        )
    if view.seat == GM:
        sheet = "own_scene" if view.plot.scene is None else "framing"
        return Preparing(
            Frame.is_open(view), sheet, bool(view.plot.leads), EndSession().if_legal(view)
        )
    member = board.member(view.seat)
    note = "You are ready. The deal waits for the others." if member and member.ready else ""
    return Resting(
        has_hero=bool(member),
        has_played=bool(member and member.has_played),
        changes=member.changes if member else 0,
        note="You start in the next scene." if scene else note,
        replacing=replacing_question(view),
        roll_hero=RollHero().if_legal(view),
        end_session=EndSession().if_legal(view),
    )
