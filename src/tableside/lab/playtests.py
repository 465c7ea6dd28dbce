"""Bots playing an adventure with varied choices, to show its author where play goes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tableside.games import find_game
from tableside.games.adventures import read_adventure
from tableside.kit.chance import Chance
from tableside.kit.files import write_document
from tableside.kit.game import AnyGame
from tableside.kit.records import Record
from tableside.kit.story import Adventure, Difficulty, SceneProblems
from tableside.kit.story.events import SceneClosed
from tableside.kit.story.scene_problems import name_of_problem
from tableside.lab.findings import finding
from tableside.lab.runs import MOST_MOVES, Experiment, experiment, staged
from tableside.lab.simulation import check_runs

_PLAYS_A_STEP = 5
Spot = tuple[int, int | None]
"""A scene, and one of its problems or else the whole of it."""


class Tried(Record):
    name: str
    reached: int
    won: int
    problems: tuple["Tried", ...] = ()


class Playtest(Record):
    plays: int
    of: int
    sentence: str
    scenes: tuple[Tried, ...]
    endings: tuple[int, ...]


def party_of(game: AnyGame, state: Any) -> tuple[bytes, ...]:
    """The files of the characters in a table's seats. With too few for a game, there are none."""
    seats = sorted({figure.seat for figure in game.figures(game.view(state, None)) if figure.seat})
    own = [each for seat in seats if (each := game.own_character(game.view(state, seat)))]
    party = tuple(write_document(game.key, each).encode() for each in own)
    return party if len(party) >= game.fewest_players else ()


def playtest(
    game_key: str,
    text: str,
    party: tuple[bytes, ...] = (),
    plays: int = 200,
    seed: int = 0,
    difficulty: Difficulty = "written",
) -> Iterator[Playtest]:
    """The totals so far, after every few plays. To cancel, stop asking for more."""
    check_runs(plays)
    game = find_game(game_key)
    adventure = read_adventure(game, text)
    assert game.storyteller
    scene_problems = game.storyteller.scene_problems
    plan = experiment(
        game_key, None, seed, {}, {"adventure": adventure, "crew": party, "difficulty": difficulty}
    )
    reached, won, endings = Counter[Spot](), Counter[Spot](), Counter[int]()

    def tried(name: str, spot: Spot, problems: tuple[Tried, ...] = ()) -> Tried:
        return Tried(name, reached[spot], won[spot], problems)

    for done in range(1, plays + 1):
        results, ending = _play(game, scene_problems, plan, Chance(f"{seed}/{done}"))
        reached.update(results.keys())
        won.update(spot for spot, is_won in results.items() if is_won)
        endings.update([] if ending is None else [ending])
        if done % _PLAYS_A_STEP and done < plays:
            continue
        scenes = []
        for at, scene in enumerate(adventure.scenes):
            names = enumerate(map(name_of_problem, scene_problems.problems(scene)))
            problems = tuple(tried(name, (at, number)) for number, name in names)
            scenes.append(tried(scene.title, (at, None), problems))
        came = tuple(endings[at] for at in range(len(adventure.endings)))
        sentence = _sentence(adventure, done, scenes, came)
        yield Playtest(done, plays, sentence, tuple(scenes), came)


def _sentence(adventure: Adventure, plays: int, scenes: list[Tried], came: tuple[int, ...]) -> str:
    steps = [(scene.name, scene.reached, scene.won) for scene in scenes]
    steps += [(f"{s.name}: {p.name}", p.reached, p.won) for s in scenes for p in s.problems]
    unseen = (each.name for each, times in zip(adventure.endings, came, strict=True) if not times)
    return finding(plays, steps, unseen)


def _play(
    game: AnyGame, scene_problems: SceneProblems, plan: Experiment, chance: Chance
) -> tuple[dict[Spot, bool], int | None]:
    state, _ = staged(game, plan, chance)
    results: dict[Spot, bool] = {}
    for _ in range(MOST_MOVES):
        if state.plot.ending or not (waits := game.waiting_on(state)):
            break
        seat = waits[0].seat
        events = game.decide(state, seat, _move(game, plan, state, seat, chance), chance)
        while events:
            for event in events:
                at, state = state.plot.scene, game.evolve(state, event)
                if at is not None:
                    results |= {
                        (at, number): won for number, won in scene_problems.settled(state, event)
                    }
                    if isinstance(event, SceneClosed):
                        results[at, None] = bool(event.won)
            events = game.advance(state, chance)
    adventure = state.plot.adventure
    ending = adventure.ending_after(state.plot.facts) if state.plot.ending else None
    return results, adventure.endings.index(ending) if ending else None


def _move(game: AnyGame, plan: Experiment, state: Any, seat: int, chance: Chance) -> Any:
    """Half of the answers are picked at random, so that the less wise roads are taken too."""
    view, crew = game.view(state, seat), plan.material.crew
    if crew and seat and (entering := plan.trial.enter(view, crew[seat - 1])):
        return entering
    choices = game.prompt(view).choices if state.plot.leads or chance.below(2) else ()
    return chance.pick(choices).move if choices else game.bot(view, chance)
