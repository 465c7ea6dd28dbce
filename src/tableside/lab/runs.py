"""Bots playing through the real rules. Each run has a seed of its own."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import asdict, fields, replace

from tableside.games import find_game
from tableside.games.packs import loading
from tableside.kit.chance import Chance
from tableside.kit.corrections import Corrected, OptionsSet
from tableside.kit.files import Document
from tableside.kit.game import AnyGame
from tableside.kit.lab import Breakdown, Case, FreePlay, Trial
from tableside.kit.options import read_options
from tableside.kit.reading import read
from tableside.kit.readouts import label_for
from tableside.kit.records import Event, Record
from tableside.kit.refusal import Malformed, Refusal
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Seated
from tableside.kit.story import plotting
from tableside.kit.story.events import DifficultySet, LeadFollowed, SceneClosed
from tableside.kit.text import fold, tidy
from tableside.lab.material import Material, shared_settings, split
from tableside.lab.tallies import Tally

MOST_MOVES = 20_000


class Experiment(Record):
    game: str
    players: int
    options: Record
    trial: Trial
    seed: str
    material: Material = Material()

    @property
    def settings(self) -> dict[str, object]:
        """Every setting that applies, with documents by name."""
        own = {} if self.material.adventure else asdict(self.trial)
        return own | {name: _named(value) for name, value in self.material.settings.items()}

    @property
    def uses_trial(self) -> bool:
        """Whether the trial's own counts describe a run."""
        return not self.material.adventure or self.trial.spans_adventures

    @property
    def measures(self) -> dict[str, str]:
        """The label of each thing that is counted."""
        game, own = find_game(self.game), self.trial.measures if self.uses_trial else {}
        if self.material.adventure:
            won = {"win_rate": "Chance of a winning ending"} if game.has_difficulty else {}
            return won | {"scenes_played": "Scenes played"} | own | won
        if not isinstance(self.trial, FreePlay):
            return own
        kinds = [
            kind for kind in game.rulebook.events if kind not in (Seated, Corrected, OptionsSet)
        ]
        return {_counted(kind): label_for(kind.tag_name()) for kind in kinds}

    @property
    def breakdowns(self) -> dict[str, Breakdown]:
        own = self.trial.breakdowns if self.uses_trial else {}
        if not self.material.adventure:
            return own
        return own | {
            "endings": Breakdown("Ending", "runs"),
            "scenes": Breakdown("Scene", "played", {"won": "Won"}),
        }

    @property
    def written_rows(self) -> dict[str, Sequence[str]]:
        adventure = self.material.adventure
        rows = dict(self.trial.rows(adventure or self.material.prepared))
        if adventure:
            rows["endings"] = [ending.name for ending in adventure.endings]
            rows["scenes"] = [scene.title for scene in adventure.scenes]
        return rows


def _named(value: object) -> object:
    if isinstance(value, tuple):
        return ", ".join(str(_named(each)) for each in value)
    return value.name if isinstance(value, Document) else value


def _counted(kind: type[Event]) -> str:
    return f"{kind.tag_name()}_count"


def experiment(
    game: str,
    players: int | None,
    seed: object,
    options: Mapping[str, object],
    setting: Mapping[str, object],
) -> Experiment:
    """`setting` may hold material too: see `split`."""
    found = find_game(game)
    material, own = split(found, setting)
    if players is None:
        players = len(material.crew) or found.usual_players
    plan = Experiment(
        found.key,
        players,
        read_options(found, options),
        read(found.trial_type, own),
        tidy(str(secrets.randbelow(10**6) if seed is None else seed)),
        material,
    )
    _check(found, plan)
    return plan


def variant(plan: Experiment, changes: Mapping[str, object]) -> Experiment:
    """The same plan, with its players, or some of its options or settings, changed."""
    game = find_game(plan.game)
    own = {fold(name): name for name in (*plan.trial.__struct_fields__, *shared_settings(game))}
    setting = {own[fold(name)]: value for name, value in changes.items() if fold(name) in own}
    options = {name: value for name, value in changes.items() if fold(name) not in own}
    seats = [options.pop(name) for name in list(options) if fold(name) == "players"]
    material, rest = split(game, asdict(plan.trial) | plan.material.settings | setting)
    plan = replace(
        plan,
        players=read_players(seats[-1]) if seats else len(material.crew) or plan.players,
        options=read_options(game, options, plan.options),
        trial=read(game.trial_type, rest),
        material=material,
    )
    _check(game, plan)
    return plan


class _Seats(Record):
    players: int


def read_players(given: object) -> int:
    return read(_Seats, {"players": given}).players


def _check(game: AnyGame, plan: Experiment) -> None:
    crew, given = plan.material.crew, plan.material.settings
    seats = f"from {game.fewest_players} to {game.most_players}"
    if crew and len(crew) != plan.players:
        raise Malformed(f"players: the crew makes it {len(crew)}, not {plan.players}; leave it out")
    if not game.fewest_players <= plan.players <= game.most_players:
        raise Malformed(f"crew: needs {seats} characters" if crew else f"players: must be {seats}")
    plan.trial.check(plan.players)
    changed = [f.name for f in fields(plan.trial) if getattr(plan.trial, f.name) != f.default]
    for name in changed + ([plan.material.prepared.kind] if plan.material.prepared else []):
        other = "adventure" if plan.material.adventure else plan.trial.clashes.get(name)
        if other in given:
            raise Malformed(f"Give {name.replace('_', '-')} or {other}, not both.")
    if crew:
        staged(game, plan, Chance(plan.seed))


def run_many(plan: Experiment, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        moves, state, history = run_one(plan, number)
        tally.runs += 1
        tally.moves += moves
        if state is not None:
            tally.count([_counts(plan, state, history)])
            tally.count_cases(list(_cases(plan, state, history)))
    return tally


def staged(game: AnyGame, plan: Experiment, chance: Chance) -> tuple[Any, list[Event]]:
    """The table as a run finds it."""
    material = plan.material
    stage = [Seated(game.bots(plan.players)), *loading(material.packs)]
    stage += plan.trial.arrivals(plan.players)
    if game.has_difficulty and material.difficulty != "written":
        stage.append(DifficultySet(material.difficulty))
    if material.adventure:
        stage.append(plotting.begin("own", material.adventure))
    if material.prepared:
        stage += plan.trial.prepare(material.prepared)
    state, _ = unfold(game, game.start(plan.options), stage, chance)
    history: list[Event] = []
    for seat, character in enumerate(material.crew, 1):
        try:
            state, events = play(game, state, seat, game.bring(character), chance)
        except Refusal as refusal:
            raise Malformed(f"crew: {character.name}: {refusal}") from None
        history += events
    return state, history


def run_one(plan: Experiment, number: int) -> tuple[int, Any, list[Event]]:
    """The moves made, the last state if the run finished, and its events."""
    game, trial, chance = find_game(plan.game), plan.trial, Chance(f"{plan.seed}/{number}")
    crew, adventure = plan.material.crew, plan.material.adventure
    state, history = staged(game, plan, chance)
    for moves in range(1, MOST_MOVES + 1):
        if not (waits := game.waiting_on(state)):
            return moves - 1, None, history
        seat = waits[0].seat
        view = game.view(state, seat)
        move = trial.enter(view, crew[seat - 1]) if crew and seat else None
        move = move or (None if adventure else trial.move(view, chance)) or game.bot(view, chance)
        state, events = play(game, state, seat, move, chance)
        history += events
        if _is_over(plan, moves, state, events):
            return moves, state, history
    return MOST_MOVES, None, history


def _is_over(plan: Experiment, moves: int, state: Any, events: Sequence[Event]) -> bool:
    trial = plan.trial
    if plan.material.adventure:
        return bool(state.plot.ending) and (not plan.uses_trial or trial.is_over(state, events))
    return moves == trial.length if isinstance(trial, FreePlay) else trial.is_over(state, events)


def _counts(plan: Experiment, state: Any, history: Sequence[Event]) -> Mapping[str, int]:
    if plan.material.adventure:
        own = dict(plan.trial.measure(state, history)) if plan.uses_trial else {}
        return own | {
            "win_rate": int(state.plot.ending.won),
            "scenes_played": state.plot.scenes_played,
        }
    if isinstance(plan.trial, FreePlay):
        return Counter(_counted(type(event)) for event in history)
    return plan.trial.measure(state, history)


def _cases(plan: Experiment, state: Any, history: Sequence[Event]) -> Iterator[Case]:
    if plan.uses_trial:
        yield from plan.trial.cases(state, history)
    if adventure := plan.material.adventure:
        yield Case("endings", state.plot.ending.name)
        followed = (event for event in history if isinstance(event, LeadFollowed))
        closed = (event for event in history if isinstance(event, SceneClosed))
        for lead, end in zip(followed, closed, strict=False):
            yield Case("scenes", adventure.scenes[lead.scene].title, {"won": int(bool(end.won))})
