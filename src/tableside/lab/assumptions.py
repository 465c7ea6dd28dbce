"""All that an answer assumed: in players' words, and as the command that gives the same answer."""

import shlex
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import asdict

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.kit.files import Document
from tableside.kit.options import described
from tableside.kit.readouts import label_for
from tableside.kit.records import Record
from tableside.lab.runs import Experiment

Assumed = list[tuple[str, str]]
Files = Sequence[tuple[Document, str]]
"""The name of the file that each document came from."""


def rules_in_words(options: Record) -> Assumed:
    return [(o.title, o.label(getattr(options, o.key))) for o in described(type(options))]


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, "", ()):
        return "not set"
    return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def settings_in_words(settings: Mapping[str, object]) -> Assumed:
    return [(label_for(name), _words(value)) for name, value in settings.items()]


def _choices(plan: Experiment) -> Assumed:
    settings = {"players": plan.players} | plan.settings
    if find_game(plan.game).has_difficulty:
        settings.setdefault("difficulty", "as written")
    return settings_in_words(settings) + rules_in_words(plan.options)


def side_by_side(plans: Sequence[Experiment]) -> list[tuple[str, str, str]]:
    """Each thing that was chosen, with what it is in A and in B."""
    a, b = dict(_choices(plans[0])), dict(_choices(plans[-1]))
    return [(title, a.get(title, "none"), b.get(title, "none")) for title in a | b]


def assumed_by(plans: Sequence[Experiment], runs: int) -> Assumed:
    """Of one experiment, or of the two sides of a comparison."""
    both = [(title, a if a == b else f"A: {a}\nB: {b}") for title, a, b in side_by_side(plans)]
    return [*both, ("Runs", f"{runs:,}"), ("Seed", plans[0].seed)]


def _pairs(flag: str, record: Record) -> list[tuple[str, object]]:
    usual = type(record)()
    values = ((name, getattr(record, name)) for name in record.__struct_fields__)
    return [
        (flag, f"{name}={'' if value is None else value}")
        for name, value in values
        if value != getattr(usual, name)
    ]


def _flags(settings: Mapping[str, object]) -> Iterable[tuple[str, object]]:
    for name, value in settings.items():
        for each in value if isinstance(value, tuple) else [value]:
            if each is not False and each not in (None, ""):
                yield name.replace("_", "-"), each


def _command(verb: str, game: str, flags: Iterable[tuple[str, object]]) -> str:
    words = ["tableside", verb, game]
    for flag, value in flags:
        words += [f"--{flag}"] if value is True else [f"--{flag}", str(value)]
    return shlex.join(words)


def odds_command(game: str, question: Record, options: Record) -> str:
    return _command("odds", game, [*_flags(asdict(question)), *_pairs("option", options)])


def _typed_settings(plan: Experiment, files: Files) -> dict[str, object]:
    """With each document as its key, or as the name of its file."""
    bundled = [(own, key) for key, own in adventures_of(find_game(plan.game)).items()]

    def typed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(typed, value))
        if not isinstance(value, Document):
            return value
        names = (name for document, name in (*files, *bundled) if document == value)
        return next(names, f"{value.name}.toml")

    return {name: typed(value) for name, value in (plan.settings | plan.material.settings).items()}


def runs_command(plans: Sequence[Experiment], runs: int, files: Files = ()) -> str:
    """For one experiment, or for a comparison of two."""
    sides = [{"players": plan.players} | _typed_settings(plan, files) for plan in plans]
    shared = {name: value for name, value in sides[0].items() if sides[-1].get(name) == value}
    flags = [*_flags(shared), ("runs", runs), ("seed", plans[0].seed)]
    names = ("option",) if len(plans) == 1 else ("a", "b")
    for flag, plan, settings in zip(names, plans, sides, strict=True):
        own = {name: value for name, value in settings.items() if name not in shared}
        flags += [(flag, f"{name}={value}") for name, value in _flags(own)]
        flags += _pairs(flag, plan.options)
    return _command("simulate" if len(plans) == 1 else "compare", plans[0].game, flags)
