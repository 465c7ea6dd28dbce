"""Bots playing through the real rules. Each run has a seed of its own."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict, replace

from tableside.games import find_game
from tableside.kit.chance import Chance
from tableside.kit.corrections import Corrected, OptionsSet
from tableside.kit.facts import label_for
from tableside.kit.lab import FreePlay, Trial
from tableside.kit.options import read_options
from tableside.kit.reading import read
from tableside.kit.records import Event, Record
from tableside.kit.refusal import Malformed
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Seated
from tableside.kit.text import fold, tidy

MOST_MOVES = 20_000


class Experiment(Record):
    game: str
    players: int
    options: Record
    trial: Trial
    seed: str

    @property
    def measures(self) -> dict[str, str]:
        """The label of each thing that is counted."""
        if not isinstance(self.trial, FreePlay):
            return self.trial.measures
        kinds = find_game(self.game).rulebook.events
        own = [kind for kind in kinds if kind not in (Seated, Corrected, OptionsSet)]
        return {_counted(kind): label_for(kind.tag_name()) for kind in own}


def _counted(kind: type[Event]) -> str:
    return f"{kind.tag_name()}_count"


def experiment(
    game: str,
    players: int | None,
    seed: object,
    options: Mapping[str, object],
    setting: Mapping[str, object],
) -> Experiment:
    found = find_game(game)
    players = found.usual_players if players is None else players
    if not found.fewest_players <= players <= found.most_players:
        raise Malformed(f"players: must be from {found.fewest_players} to {found.most_players}")
    trial = read(found.trial_type, dict(setting))
    trial.check(players)
    return Experiment(
        found.key,
        players,
        read_options(found, options),
        trial,
        tidy(str(secrets.randbelow(10**6) if seed is None else seed)),
    )


def variant(plan: Experiment, changes: Mapping[str, object]) -> Experiment:
    """The same plan, with some of its options or settings changed."""
    game, own = find_game(plan.game), {fold(name): name for name in plan.trial.__struct_fields__}
    setting = {own[fold(name)]: value for name, value in changes.items() if fold(name) in own}
    options = {name: value for name, value in changes.items() if fold(name) not in own}
    trial = read(game.trial_type, asdict(plan.trial) | setting)
    trial.check(plan.players)
    return replace(plan, options=read_options(game, options, plan.options), trial=trial)


@dataclass
class Tally:
    """Whole numbers only, so that the order in which runs are added changes nothing."""

    runs: int = 0
    finished: int = 0
    moves: int = 0
    sums: Counter[str] = field(default_factory=Counter)
    squares: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.finished += other.finished
        self.moves += other.moves
        self.sums.update(other.sums)
        self.squares.update(other.squares)


def run_many(plan: Experiment, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        moves, counts = run_one(plan, number)
        tally.runs += 1
        tally.moves += moves
        if counts is not None:
            tally.finished += 1
            tally.sums.update(counts)
            tally.squares.update({name: value * value for name, value in counts.items()})
    return tally


def run_one(plan: Experiment, number: int) -> tuple[int, dict[str, int] | None]:
    """The moves made, and the run's counts if it finished."""
    game, trial, chance = find_game(plan.game), plan.trial, Chance(f"{plan.seed}/{number}")
    stage = [Seated(game.bots(plan.players)), *trial.arrivals(plan.players)]
    state, _ = unfold(game, game.start(plan.options), stage, chance)
    history: list[Any] = []
    length = trial.length if isinstance(trial, FreePlay) else None
    for moves in range(1, MOST_MOVES + 1):
        if not (waits := game.waiting_on(state)):
            return moves - 1, None
        seat = waits[0].seat
        view = game.view(state, seat)
        state, events = play(
            game, state, seat, trial.move(view, chance) or game.bot(view, chance), chance
        )
        history += events
        if moves == length:
            return moves, Counter(_counted(type(event)) for event in history)
        if not length and trial.is_over(state, events):
            return moves, trial.measure(state, history)
    return MOST_MOVES, None
