"""From the lab's forms to work for a job. Refused here, a bad question never takes a worker."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta

from tableside.kit.fields import fields_asked
from tableside.kit.game import AnyGame, question_type_of
from tableside.kit.options import read_options
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.text import as_text
from tableside.lab import answers
from tableside.lab.runs import experiment, variant

MOST_RUNS, USUAL_RUNS = 1000, 200
Work = Callable[[answers.Progress], answers.Answer]


class Asked(Record):
    do: Literal["", "odds", "simulate", "compare"] = ""
    odds: dict[str, Any] = {}
    rules: dict[str, Any] = {}
    """The house rules of exact odds."""
    trial: dict[str, Any] = {}
    a: dict[str, Any] = {}
    b: dict[str, Any] = {}
    players: int | None = None
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = USUAL_RUNS
    seed: Annotated[str, Meta(max_length=40)] = "1"
    csv: bool = False

    @property
    def odds_rules(self) -> dict[str, Any]:
        """The first release's links to exact odds name their house rules `a`, and nothing `b`."""
        return self.rules or ({} if self.b else self.a)


def _filled(kind: type[Record], typed: dict[str, Any]) -> dict[str, Any]:
    """The page takes a list as one field, with a semicolon between its items."""
    lists = {field.name for field in fields_asked(kind) if field.kind == "many"}
    return {
        name: str(value).split(";") if name in lists else value
        for name, value in typed.items()
        if value
    }


def work_for(game: AnyGame, asked: Asked) -> Work:
    if asked.do == "odds":
        kind = question_type_of(game)
        question, options = read(kind, _filled(kind, asked.odds)), asked.odds_rules
        return partial(
            answers.work_out, game=game.key, question=question, options=read_options(game, options)
        )
    setting = _filled(game.trial_type, asked.trial)
    base = experiment(game.key, asked.players, asked.seed, {}, setting)
    sides = (asked.a, asked.b) if asked.do == "compare" else (asked.a,)
    return partial(answers.play, plans=[variant(base, side) for side in sides], wanted=asked.runs)


def as_typed(game: AnyGame, asked: Asked) -> dict[str, str]:
    """What a link left unsaid, so that its form shows what was used, and no example in its place."""
    is_odds = asked.do == "odds"
    prefix, kind = ("odds", question_type_of(game)) if is_odds else ("trial", game.trial_type)
    typed = {f"{prefix}.{field.name}": "" for field in fields_asked(kind)}
    if is_odds:
        typed |= {f"rules.{name}": as_text(value) for name, value in asked.odds_rules.items()}
    return typed
