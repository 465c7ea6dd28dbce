"""All that an answer assumed: in players' words, and as the command that gives the same answer."""

import shlex
from collections.abc import Iterable, Sequence

from tableside.kit.facts import label_for
from tableside.kit.fields import fields_asked
from tableside.kit.options import described
from tableside.kit.records import Record
from tableside.lab.runs import Experiment

Assumed = list[tuple[str, str]]


def rules_in_words(options: Record) -> Assumed:
    return [(o.title, o.label(getattr(options, o.key))) for o in described(type(options))]


def fields_in_words(record: Record) -> Assumed:
    def words(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value in (None, "", ()):
            return "not set"
        return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value)

    fields = fields_asked(type(record))
    return [(label_for(field.name), words(getattr(record, field.name))) for field in fields]


def choices(plan: Experiment) -> Assumed:
    return [
        ("Players", str(plan.players)),
        *fields_in_words(plan.trial),
        *rules_in_words(plan.options),
    ]


def assumed_by(plans: Sequence[Experiment], runs: int) -> Assumed:
    """Of one experiment, or of the two sides of a comparison."""
    a, b = dict(choices(plans[0])), dict(choices(plans[-1]))
    both = [(t, a[t] if a[t] == b[t] else f"A: {a[t]}. B: {b[t]}.") for t in a]
    return [*both, ("Runs", f"{runs:,}"), ("Seed", plans[0].seed)]


def _pairs(flag: str, record: Record) -> list[tuple[str, object]]:
    usual = type(record)()
    values = ((name, getattr(record, name)) for name in record.__struct_fields__)
    return [
        (flag, f"{name}={'' if value is None else value}")
        for name, value in values
        if value != getattr(usual, name)
    ]


def _flags(record: Record) -> Iterable[tuple[str, object]]:
    for field in fields_asked(type(record)):
        value = getattr(record, field.name)
        for each in value if isinstance(value, tuple) else [value]:
            if each is not False and each not in (None, ""):
                yield field.name.replace("_", "-"), each


def _command(verb: str, game: str, flags: Iterable[tuple[str, object]]) -> str:
    words = ["tableside", verb, game]
    for flag, value in flags:
        words += [f"--{flag}"] if value is True else [f"--{flag}", str(value)]
    return shlex.join(words)


def odds_command(game: str, question: Record, options: Record) -> str:
    return _command("odds", game, [*_flags(question), *_pairs("option", options)])


def runs_command(plans: Sequence[Experiment], runs: int) -> str:
    """For one experiment, or for two that differ in their house rules."""
    plan, sides = plans[0], ("option",) if len(plans) == 1 else ("a", "b")
    flags = [("players", plan.players), ("runs", runs), ("seed", plan.seed), *_flags(plan.trial)]
    for side, each in zip(sides, plans, strict=True):
        flags += _pairs(side, each.options)
        own = [(n, getattr(each.trial, n)) for n in each.trial.__struct_fields__]
        flags += [(side, f"{n}={value}") for n, value in own if value != getattr(plan.trial, n)]
    return _command("simulate" if len(plans) == 1 else "compare", plan.game, flags)
