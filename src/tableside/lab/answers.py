"""Answers that may be cut short, each with all that it assumed and a command that repeats it."""

from collections.abc import Callable
from math import inf

from msgspec.structs import asdict, replace

from tableside.kit.lab import Question, Report
from tableside.kit.records import Record
from tableside.lab import assumptions, reports, simulation
from tableside.lab.runs import Experiment, experiment

Progress = Callable[[int, int], None]
"""Hears the runs done and wanted. Like Ctrl-C, it stops them by raising `KeyboardInterrupt`."""


class Answer(Record):
    report: Report
    assumed: assumptions.Assumed
    command: str
    runs: int = 0
    wanted: int = 0


def play(
    progress: Progress, plans: list[Experiment], wanted: int, files: assumptions.Files = ()
) -> Answer:
    """Simulate one experiment, or compare two."""
    progress(0, wanted)
    # With any `seconds`, progress is heard after every run.
    sides = simulation.simulate(
        plans, wanted, on_progress=lambda done: progress(done, wanted), seconds=inf
    )
    runs = sides[0].runs
    return Answer(
        reports.comparison_report(plans, sides)
        if len(plans) > 1
        else reports.simulation_report(plans[0], sides[0]),
        assumptions.assumed_by(plans, runs),
        assumptions.runs_command(plans, runs, files),
        runs,
        wanted,
    )


def work_out(progress: Progress, game: str, question: Question, options: Record) -> Answer:
    """Exact odds or, where the options put those out of reach, their stand-in."""
    if not (stand_in := question.stand_in(options)):
        return Answer(
            question.answer(options),
            assumptions.settings_in_words(asdict(question)) + assumptions.rules_in_words(options),
            assumptions.odds_command(game, question, options),
        )
    plan = experiment(game, stand_in.players, 1, asdict(options), stand_in.setting)
    played = play(progress, [plan], reports.STAND_IN_RUNS)
    return replace(played, report=reports.stand_in_report(stand_in, played.report))
