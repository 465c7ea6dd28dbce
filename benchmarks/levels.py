"""How often careful bots win under a bot GM, by difficulty and size of party.

    python -m benchmarks.levels GAME [free|adventures] [--parties 1 4] [--levels fair] [--runs N]

Each run has a fresh random party. Free play is four scenes of Deeds, or one random heist. The
adventures take turns.
"""

import argparse
from collections import Counter

from benchmarks.evenings import scenes_won
from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.games.bastard.rules.heists import Brief
from tableside.kit import Chance
from tableside.kit.game import AnyGame
from tableside.kit.options import read_options
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Seated
from tableside.kit.story import Difficulty, plotting

FREE_SCENES = {"deeds": 4, "bastard": 1}


def run(
    game: AnyGame, party: int, level: Difficulty, adventure: str, seed: str
) -> tuple[list[bool], bool]:
    """Whether each scene or heist was won, and whether the adventure was."""
    chance, scenes = Chance(seed), list[bool]()
    stage = [Seated(game.bots(party)), plotting.DifficultySet(level)]
    stage += [plotting.begin(adventure, adventures_of(game)[adventure])] if adventure else []
    state, _ = unfold(game, game.start(read_options(game, {})), stage, chance)
    while not (state.plot.ending if adventure else len(scenes) == FREE_SCENES[game.key]):
        seat = game.waiting_on(state)[0].seat
        move = game.bot(game.view(state, seat), chance)
        if isinstance(move, Brief):
            move = Brief("generated")
        state, events = play(game, state, seat, move, chance)
        scenes += scenes_won(list(events))
    return scenes, bool(adventure) and state.plot.ending.won


def rates(
    game: AnyGame, party: int, level: Difficulty, keys: list[str], runs: int, seed: str
) -> str:
    won, played = Counter[str](), Counter[str]()
    for number in range(runs):
        key = keys[number % len(keys)]
        scenes, is_won = run(game, party, level, key, f"{seed}/{party}/{level}/{number}")
        won["scenes"] += sum(scenes)
        played["scenes"] += len(scenes)
        for name in ("adventures", key) if key else ():
            won[name] += is_won
            played[name] += 1
    return ", ".join(f"{name} {won[name] / n:.0%} of {n}" for name, n in played.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    levels = ("easy", "fair", "hard")
    parser.add_argument("game", choices=FREE_SCENES)
    parser.add_argument("play", nargs="?", choices=("free", "adventures"), default="free")
    parser.add_argument("--parties", type=int, nargs="+", default=(1, 2, 4, 6))
    parser.add_argument("--levels", nargs="+", choices=levels, default=levels)
    parser.add_argument("--runs", type=int, default=150)
    parser.add_argument("--seed", default="1")
    wanted = parser.parse_args()
    game = find_game(wanted.game)
    if wanted.runs < 1:
        parser.error("--runs must be at least 1")
    if not all(game.fewest_players <= party <= game.most_players for party in wanted.parties):
        parser.error(f"--parties go from {game.fewest_players} to {game.most_players}")
    keys = [""] if wanted.play == "free" else list(adventures_of(game))
    for party in wanted.parties:
        for level in wanted.levels:
            found = rates(game, party, level, keys, wanted.runs, wanted.seed)
            print(f"party of {party}, {level}: {found}", flush=True)


if __name__ == "__main__":
    main()
