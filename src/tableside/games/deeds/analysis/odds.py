"""Odds for the lab, and for a GM who is framing a scene."""

from fractions import Fraction
from typing import Annotated

from tableside.games.deeds.analysis.difficulty import best_progress_of
from tableside.games.deeds.analysis.hands import expected, goal_for, party_progress, win_chance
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
    return (
        "With played cards staying out, each scene depends on the last"
        if options.reshuffle == "empty"
        else ""
    )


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
        setting = {
            "scene": self.scene,
            "scores": scores,
            "goal": self.goal,
            "after": 3 * (options.reshuffle == "empty"),
        }
        return StandIn(
            why, self.players, setting, {"win": "win_rate", "expected_progress": "progress"}
        )

    def answer(self, options: Options) -> Report:
        deck, wanted = read_deck(self.scene), _read_chance(self.chance)
        goal = options.goal_per_player * self.players if self.goal is None else self.goal
        progress = party_progress(read_party(self.scores, self.players), deck)
        win, contest = win_chance(progress, goal), goal_for(progress, wanted)
        figures = {
            "win": win, "expected_progress": expected(progress), "goal": goal,
            "goal_for_chance": contest, "distribution": progress,
        }  # fmt: skip
        rows = tuple(
            (made, win_chance(progress, made), chance)
            for made, chance in progress.items()
            if chance > 0.0005
        )
        grids = [
            Grid(
                "The chance of reaching each Progress",
                ("Progress", "At least", "Exactly"),
                rows,
                (1,),
            )
        ]
        if self.builds:
            builds = sorted(self._builds(goal), key=lambda row: row[1:], reverse=True)
            figures["builds"] = [
                dict(zip(("scores", "win", "expected_progress"), row, strict=True))
                for row in builds
            ]
            ranked = tuple((name, chance, float(mean)) for name, chance, mean in builds)
            grids.append(
                Grid(
                    "Starting builds, for a party of each",
                    ("Scores", "Wins", "Mean Progress"),
                    ranked,
                    (2,),
                )
            )
        summary = (
            f"{count(self.players, 'hero', 'heroes').capitalize()} at their best reach {goal} Progress {float(win):.2%} of the time, "
            f"and make {float(expected(progress)):.2f} on average. A goal of {contest} gives {percent(float(win_chance(progress, contest)))}."
        )
        return Report(summary, figures, tuple(grids))

    def _builds(self, goal: int) -> list[tuple[str, Fraction, Fraction]]:
        found = []
        for spread in SPREADS:
            scores = tuple(
                ORDINARY + extra for extra in (*spread, *[0] * (len(CATEGORIES) - len(spread)))
            )
            progress = party_progress([scores] * self.players, read_deck(self.scene))
            found.append(
                (",".join(map(str, scores)), win_chance(progress, goal), expected(progress))
            )
        return found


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
    board = view.board
    framing, deck = move.framing(view)
    progress = best_progress_of(board, framing.seats, deck)
    contest = goal_for(progress, Fraction(view.plot.win_chance or A_CONTEST))
    rough = (
        " That leaves out your house rules on the floor and reshuffling."
        if _inexact(board.options)
        else ""
    )
    return (
        f"At their best, they reach {framing.target} Progress {percent(float(win_chance(progress, framing.target)))} of the time. "
        f"A goal of {contest} makes it {percent(float(win_chance(progress, contest)))}.{rough}"
    )
