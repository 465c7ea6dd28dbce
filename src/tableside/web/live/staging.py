"""The parts of the page that are the same for everyone: the stage, the route and the ending."""

from functools import cached_property

from tableside.kit import Panel, Staging
from tableside.kit.portraits import Figure
from tableside.table.core.faults import log_once
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.core.views import has_just_ended, lines_backwards
from tableside.table.features.characters.careers import figures_at_ending
from tableside.web.core.covers import cover_of
from tableside.web.core.scenery import backdrop_at, backdrop_path
from tableside.web.live.panels import Ending, OnStage, Question, Route, Stage, Things


class Scenery:
    """Worked out once for each moment of a table, from what a spectator knows."""

    def __init__(self, table: AnyTable) -> None:
        game, self._plot = table.game, plot_of(table.state)
        self._table, self.staging = table, Staging()
        try:
            self.staging = game.staging(game.view(table.state, None))
        except Exception as error:
            log_once(f"{game.title} could not say what is on stage", error)
        plot = self._plot
        ending = _ending(table) if has_just_ended(table) else None
        # With no GM, a player may be on the other side.
        side = plot.star.name if plot.star and not game.gm_title else ""
        self.panels: dict[str, Panel | None] = {
            "turn-stage": _stage(table, self.staging, is_over=bool(plot.ending and not ending)),
            "turn-things": Things(plot.things, side) if plot.things and plot.under_way else None,
            "turn-ending": ending,
        }
        self.route = Route(plot.title, plot.road, plot.leads, plot.scene is not None)

    @cached_property
    def figures(self) -> list[Figure]:
        game = self._table.game
        try:
            return list(game.figures(game.view(self._table.state, None)))
        except Exception as error:
            log_once(f"{game.title} could not say who is playing", error)
            return []

    def on_stage(self, question: Question | None) -> OnStage | None:
        """The game's choice, or else whoever speaks the question, or is named in it."""
        if question and question.speaker:
            return OnStage(question.speaker, False)
        if self.staging.figure:
            return OnStage(self.staging.figure, self.staging.opposes)
        named = (role for role in self._plot.met if question and role.name in question.text)
        return next((OnStage(role.figure, False) for role in named), None)


def _stage(table: AnyTable, staging: Staging, *, is_over: bool) -> Stage:
    plot, genre, mood = plot_of(table.state), table.game.genre, staging.mood
    if plot.road and not is_over:
        stop = plot.road[-1]
        light = "glorious" if plot.ending and plot.ending.won else mood
        return Stage(plot.title, stop.title, backdrop_at(plot.title, stop, genre, light))
    if plot.adventure and not is_over:
        return Stage(plot.title, "", cover_of(plot.adventure, genre).backdrop)
    headings = (line.text for _, line in lines_backwards(table) if line.tone == "scene")
    scene = staging.scene or next(headings, "")
    backdrop = backdrop_path(
        f"{table.roster.title} {scene}", "", f"{scene} {staging.words}", genre, mood
    )
    return Stage(table.roster.title, scene, backdrop)


def _ending(table: AnyTable) -> Ending | None:
    later: list[tuple[int, str]] = []
    for seq, line in lines_backwards(table):
        if line.tone == "ending":
            texts = tuple(text for at, text in reversed(later) if at == seq)
            return Ending(seq, line.text, texts, tuple(figures_at_ending(table)))
        if line.tone == "story":
            later.append((seq, line.text))
    return None
