"""The scene as everyone sees it: the stage, what is at stake, and the cards that are down."""

from tableside.games.deeds.cards import MOODS, ROUNDS, Mood, show
from tableside.games.deeds.characters.portraits import look_of
from tableside.games.deeds.state import Board, Outcome, Played, View
from tableside.games.deeds.story.adventure import Asked
from tableside.games.deeds.story.standing import outlook
from tableside.kit import Panel, Record, Staging, once_a_board

_LIGHTS = {"calm": "calm", "suspenseful": "tense", "dastardly": "sinister", "heroic": "glorious"}


def staging(view: View) -> Staging:
    if not (scene := view.board.live):
        return Staging()
    asked = view.problem if view.problem and scene.due else Asked("")
    return Staging(
        scene=scene.framing.goal,
        mood=_LIGHTS[scene.mood],
        figure=asked.figure,
        opposes=asked.opposes,
        question=asked.question,
    )


class Share(Record):
    """The Progress that one hero's cards have made in this scene."""

    name: str
    look: str
    made: int


class Standing(Panel):
    template = "standing.html"
    rules = MOODS
    rounds = ROUNDS

    mood: Mood
    round: int
    outcome: Outcome | None
    progress: int
    target: int
    shares: list[Share]
    outlook: str
    aim: str = ""

    @property
    def lowest(self) -> int:
        return min(0, self.progress, self.target - 1)

    @property
    def steps(self) -> int:
        return max(0, self.progress, self.target) - self.lowest

    def across(self, steps: float) -> str:
        """So many steps, as a share of the track's width."""
        return f"{100 * steps / self.steps:.4g}%"


class Rounds(Panel):
    """The moods so far, over a row of cards for each hero."""

    template = "rounds.html"
    rules = MOODS
    rounds = ROUNDS

    goal: str
    dominant: Mood
    moods: tuple[Mood, ...]
    seats: tuple[int, ...]


class Laid(Panel):
    """Apart from the rest, so that a move sends one row."""

    template = "laid.html"
    show = staticmethod(show)

    name: str
    look: str
    plays: list[Played]


class Total(Panel):
    """For where the board stands without the stakes: kept open, or in a replay."""

    template = "total.html"

    progress: int
    target: int


@once_a_board
def standing(board: Board) -> Standing:
    scene, rows = board.this_scene, _rows(board).values()
    shares = [Share(x.name, x.look, sum(play.change for play in x.plays)) for x in rows]
    return Standing(
        scene.mood, scene.round, scene.outcome, scene.progress, scene.framing.target, shares,
        "" if scene.outcome else outlook(board),
    )  # fmt: skip


def scene_panels(board: Board) -> dict[str, Panel]:
    scene, rows = board.this_scene, _rows(board)
    return {
        "board": Rounds(scene.framing.goal, scene.framing.mood, scene.moods, tuple(rows)),
        "total": Total(scene.progress, scene.framing.target),
        **{f"laid-{seat}": row for seat, row in rows.items()},
    }


def _rows(board: Board) -> dict[int, Laid]:
    scene, heroes = board.this_scene, {member.seat for member in board.members}
    plays: dict[int, list[Played]] = {seat: [] for seat in scene.framing.seats if seat in heroes}
    for play in scene.played:
        plays.get(play.seat, []).append(play)
    return {s: Laid(board.hero_name(s), look_of(board.hero(s)), plays[s]) for s in plays}
