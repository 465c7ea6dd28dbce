"""The lab's answers, as a page shows them."""

from typing import Any
from urllib.parse import quote

from markupsafe import Markup
from msgspec.structs import replace

from tableside.kit.lab import Grid, Report
from tableside.lab.answers import Answer
from tableside.lab.charts import bar_chart
from tableside.lab.reports import as_csv, shown_columns
from tableside.web.core.rendering import render
from tableside.web.features.lab.jobs import Job


def _cut(job: Job[Any], answer: Answer) -> str:
    if answer.runs == answer.wanted:
        return ""
    who = "You stopped this" if job.is_stopped else f"The {job.seconds:g}-second limit stopped this"
    return (
        f"{who} after {answer.runs:,} of {answer.wanted:,} runs. The figures are for those alone."
    )


def in_full(job: Job[Any], answer: Answer) -> Report:
    """With what it assumed, so that a saved file can be understood on its own."""
    cut = _cut(job, answer)
    rows = (*answer.assumed, ("Command", answer.command), *[("Cut short", cut)] * bool(cut))
    assumed = Grid("Assumed", ("What", "Value"), rows)
    return replace(answer.report, grids=(*answer.report.grids, assumed))


def drawn(job: Job[Any], answer: Answer) -> str:
    return Markup(
        render(
            "lab/answer.html",
            answer=answer,
            cut=_cut(job, answer),
            # The link holds the file itself. Asking again could run a different number of runs.
            csv="data:text/csv;charset=utf-8," + quote(as_csv(in_full(job, answer))),
            lines=lambda grid: list(zip(*shown_columns(grid), strict=True)),
            chart=lambda grid: Markup(bar_chart(grid)),
        )
    )
