"""The page's panels, cut small so that few are drawn again after a move."""

from tableside.games.deeds.cards import MOODS, ROUNDS, Mood, show
from tableside.games.deeds.characters.heroes import Hero, Trait
from tableside.games.deeds.characters.portraits import look_of
from tableside.games.deeds.rules.casting import RollHero, replacing_question
from tableside.games.deeds.rules.framing import Frame, Ready
from tableside.games.deeds.rules.leads import Follow
from tableside.games.deeds.rules.playing import SendBack
from tableside.games.deeds.rules.restyling import Restyle
from tableside.games.deeds.rules.rounds import Abandon, Tally, TurnMood
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import Board, Outcome, Played, View
from tableside.games.deeds.story.free_play import stock_problem
from tableside.games.deeds.story.problems import problem_slots
from tableside.games.deeds.ui.hand import Hand
from tableside.kit import GM, Panel, name_of, once_a_board, replace
from tableside.kit.story import Leads, fill


class Introduction(Panel):
    template = "introduction.html"

    in_adventure: bool = False
    """Its opening needs the room."""


class Setting(Panel):
    template = "setting.html"
    rules = MOODS
    rounds = ROUNDS

    number: int
    goal: str
    dominant: Mood
    moods: tuple[Mood, ...]
    outcome: Outcome | None


class Track(Panel):
    template = "track.html"

    progress: int
    target: int

    @property
    def lowest(self) -> int:
        return min(0, self.progress, self.target - 1)

    @property
    def steps(self) -> int:
        return max(0, self.progress, self.target) - self.lowest

    def across(self, steps: float) -> str:
        """So many steps, as a share of the track's width."""
        return f"{100 * steps / self.steps:.4g}%"


class Directing(Panel):
    """The GM, during a scene."""

    template = "directing.html"
    rules = MOODS
    abandon = Abandon()

    turn_mood: TurnMood | None
    tally: Tally | None
    can_send_back: bool
    mood_deck: tuple[Mood, ...]
    idea: str
    is_told: bool


class Preparing(Panel):
    """The GM, between scenes."""

    template = "preparing.html"

    can_frame: bool
    sheet: str
    end_session: EndSession | None


class Resting(Panel):
    """A player who is in no scene."""

    template = "resting.html"
    look_of = staticmethod(look_of)

    hero: Hero | None
    has_played: bool
    is_first_scene: bool
    sits_out: bool
    in_adventure: bool
    changes: int
    replacing: str
    """The question to ask before this hero is replaced."""
    is_ready: bool
    roll_hero: RollHero | None
    ready: Ready | None
    end_session: EndSession | None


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


class Trick(Panel):
    """The heroes who are dealt in, each with a place for this round's card."""

    template = "trick.html"
    look_of = staticmethod(look_of)

    heroes: list[HeroCard]


class Laid(Panel):
    """Apart from the trick, so that a move sends one card and no faces."""

    template = "laid.html"
    show = staticmethod(show)

    play: Played | None


class Spent(Panel):
    """Apart from its hero's card, which can be long."""

    template = "spent.html"

    traits: list[Trait]


def panels(view: View) -> dict[str, Panel | None]:
    found = {
        "move": _move(view),
        "stakes": None,
        "leads": Leads.of(Follow, view),
        **_public(view.board),
    }
    if view.plot.title and not view.board.scene:
        found["board"] = Introduction(in_adventure=True)
    if own := found.get(f"hero-{view.seat}"):
        found[f"hero-{view.seat}"] = replace(own, restyle=Restyle().if_legal(view))
    return found


@once_a_board
def _public(board: Board) -> dict[str, Panel]:
    scene = board.scene
    heroes = [HeroCard(m.seat, m.hero, name_of(board.players, m.seat)) for m in board.members]
    found = _party(board, heroes)
    if not scene:
        return {"board": Introduction(), **found}
    framing, plays = scene.framing, {play.seat: play for play in scene.plays}
    return {
        "board": Setting(scene.number, framing.goal, framing.mood, scene.moods, scene.outcome),
        "track": Track(scene.progress, framing.target),
        "stakes": Track(scene.progress, framing.target),
        "trick": Trick([card for card in heroes if card.seat in framing.seats]),
        **{f"laid-{seat}": Laid(plays.get(seat)) for seat in framing.seats},
        **found,
    }


def _party(board: Board, heroes: list[HeroCard]) -> dict[str, Panel]:
    spent: dict[int, list[Trait]] = {member.seat: [] for member in board.members}
    for play in board.live.played if board.live else ():
        if play.trait:
            spent[play.seat].append(board.hero(play.seat).trait(play.trait))
    found: dict[str, Panel] = {"sheets": Party(list(spent))}
    for card in heroes:
        found[f"hero-{card.seat}"] = card
        found[f"spent-{card.seat}"] = Spent(spent[card.seat])
    return found


def _idea(view: View) -> str:
    if view.problem:
        return view.problem.question
    return fill(stock_problem(view.board).text, problem_slots(view))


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
            _idea(view) if scene.moods else "",
            bool(view.problem) and not scene.own_problem,
        )
    if view.seat == GM:
        sheet = "own_scene" if view.plot.scene is None else "framing"
        return Preparing(Frame.is_open(view), sheet, EndSession().if_legal(view))
    member = board.member(view.seat)
    return Resting(
        hero=member.hero if member else None,
        has_played=bool(member and member.has_played),
        is_first_scene=not board.scene,
        sits_out=bool(scene),
        in_adventure=view.plot.under_way,
        changes=member.changes if member else 0,
        replacing=replacing_question(view),
        is_ready=bool(member and member.ready),
        roll_hero=RollHero().if_legal(view),
        ready=next(iter(Ready.offers(view)), None),
        end_session=EndSession().if_legal(view),
    )
