"""Odds for the lab, and for a GM who is framing a scene."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from tableside.games.deeds.analysis.hands import (
    Distribution,
    expected,
    goal_for,
    party_progress,
    win_chance,
)
from tableside.games.deeds.analysis.setups import (
    STRONGEST_START,
    Goal,
    SceneText,
    ScoresText,
    read_deck,
    read_party,
)
from tableside.games.deeds.characters.heroes import ORDINARY, SPREADS
from tableside.games.deeds.characters.traits import CATEGORIES
from tableside.games.deeds.rules.framing import Frame
from tableside.games.deeds.state import Options, View
from tableside.kit import Malformed, Move
from tableside.kit.lab import Grid, Question, Report, StandIn, asked
from tableside.kit.text import count, percent, quoted

A_CONTEST = Fraction(7, 10)


def _inexact(options: Options) -> str:
    if options.progress_floor is not None:
        return "With a floor, the order of play matters"
    if options.reshuffle == "empty":
        return "With played cards staying out, each scene depends on the last"
    return ""


class SceneQuestion(Question):
    scene: SceneText = "dastardly"
    players: Annotated[int, asked("How many heroes.", ge=1, le=8)] = 4
    scores: ScoresText = ()
    goal: Goal = None
    chance: Annotated[str, asked("Find the goal that gives this chance to win.", max_length=12)] = (
        "70%"
    )
    builds: Annotated[bool, asked("Rank the starting builds too.")] = False

    def stand_in(self, options: Options) -> StandIn | None:
        if not (why := _inexact(options)):
            return None
        scores = self.scores or (",".join(map(str, STRONGEST_START)),)
        after = 3 if options.reshuffle == "empty" else 0
        setting = {"scene": self.scene, "scores": scores, "goal": self.goal, "after": after}
        measures = {"win": "win_rate", "expected_progress": "progress"}
        return StandIn(why, self.players, setting, measures)

    def answer(self, options: Options) -> Report:
        deck, wanted = read_deck(self.scene), _read_chance(self.chance)
        goal = options.goal_per_player * self.players if self.goal is None else self.goal
        progress = party_progress(read_party(self.scores, self.players), deck)
        win, contest = win_chance(progress, goal), goal_for(progress, wanted)
        figures = {
            "win": win, "expected_progress": expected(progress), "goal": goal,
            "goal_for_chance": contest, "distribution": progress,
        }  # fmt: skip
        likely = {made: chance for made, chance in progress.items() if chance > 0.0005}
        rows = tuple((made, win_chance(progress, made), chance) for made, chance in likely.items())
        columns = ("Progress", "At least", "Exactly")
        grids = [Grid("The chance of reaching each Progress", columns, rows, (1,))]
        if self.builds:
            builds = sorted(self._builds(goal), key=lambda row: row[1:], reverse=True)
            figures["builds"] = [
                {"scores": scores, "win": chance, "expected_progress": mean}
                for scores, chance, mean in builds
            ]
            ranked = tuple((scores, chance, float(mean)) for scores, chance, mean in builds)
            columns = ("Scores", "Wins", "Mean Progress")
            grids.append(Grid("Starting builds, for a party of each", columns, ranked, (2,)))
        summary = (
            f"{count(self.players, 'hero', 'heroes').capitalize()} at their best reach {goal} "
            f"Progress {float(win):.2%} of the time, and make {float(expected(progress)):.2f} on "
            f"average. A goal of {contest} gives {_share(progress, contest)}."
        )
        return Report(summary, figures, tuple(grids))

    def _builds(self, goal: int) -> Iterator[tuple[str, Fraction, Fraction]]:
        for spread in SPREADS:
            extras = spread + (0,) * (len(CATEGORIES) - len(spread))
            scores = tuple(ORDINARY + extra for extra in extras)
            progress = party_progress([scores] * self.players, read_deck(self.scene))
            yield ",".join(map(str, scores)), win_chance(progress, goal), expected(progress)


def _share(progress: Distribution, goal: int) -> str:
    return percent(float(win_chance(progress, goal)))


def _read_chance(text: str) -> Fraction:
    try:
        number = float(text.replace(",", ".").removesuffix("%"))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise Malformed(f"chance: {quoted(text)} is not a chance, such as 70% or 0.7")
    return Fraction(number / 100 if text.endswith("%") or number > 1 else number)


def forecast(view: View, move: Move) -> str:
    if not isinstance(move, Frame):
        return ""
    framing, deck = move.framing(view)
    party = [tuple(trait.score for trait in view.board.hero(seat).traits) for seat in framing.seats]
    progress, goal = party_progress(party, deck), framing.target
    contest = goal_for(progress, Fraction(view.plot.win_chance or A_CONTEST))
    rough = " That leaves out your house rules on the floor and reshuffling."
    return (
        f"At their best, they reach {goal} Progress {_share(progress, goal)} of the time. "
        f"A goal of {contest} makes it {_share(progress, contest)}."
    ) + (rough if _inexact(view.board.options) else "")
