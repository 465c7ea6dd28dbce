"""What each of BASTARD!'s wares is worth, against having none, and what the Brain's jobs pay.

    python -m benchmarks.wares [--runs N] [--first-seed N] [--only WORD...]

Two bots run random heists. One is a Human with Health 6 and Affinity 9, who holds the ware: a
Whisperer for a spell or a Crowscare for a god, with Brawn 1 and Brain 3, and otherwise a Grunt with
2 of each. The other is rolled.

Run n has the same heist and partner with the ware and without, and the dice are seeded
again at each challenge, so a pair differs only where the ware came into it.
"""

import argparse
from collections.abc import Sequence
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.dodges import DodgeName
from tableside.games.bastard.characters.grinders import Grinder, Saves
from tableside.games.bastard.game import GAME
from tableside.games.bastard.options import Options
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.fence import equipped
from tableside.games.bastard.rules.gear import fitted
from tableside.games.bastard.rules.heists import Brief
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.state import State
from tableside.games.bastard.story.contacts import IMPROVEMENTS, Room
from tableside.games.bastard.underworld.wares import SHELVES, God, Modification, Ware, Weapon
from tableside.kit import GM, Chance, Event, Seated
from tableside.kit.runner import play, unfold

HOLDERS: dict[str, DodgeName] = {"spells": "Whisperer", "gods": "Crowscare"}
MOST_MOVES = 2000


class Outcome(NamedTuple):
    won: int
    passed: int
    harm: int
    parts: int


def level_for(ware: Ware) -> int:
    """A second slot takes a level, which the run without the ware has too."""
    return ware.slots - 1 if isinstance(ware, Modification) else 0


def holder(dodge: DodgeName, level: int, ware: Ware | None, seed: int) -> Grinder:
    brain = 2 if dodge == "Grunt" else 3
    grinder = Grinder(
        "Holder", "Human", dodge, ("No Trait",), 4 - brain, brain, 6, 9, Saves(*[8] * 6), level
    )
    if isinstance(ware, Modification):
        return fitted(grinder, ware, Chance(seed))[0]
    return equipped(grinder, ware) if ware else grinder


def briefed(seed: int, grinder: Grinder, room: Room | None) -> tuple[State, Chance]:
    stage: list[Event] = [Seated(GAME.bots(2)), e.GrinderArrived(1, grinder)]
    stage += [e.HavenImproved(room, 0)] if room else []
    chance = Chance(seed)
    state, _ = unfold(GAME, GAME.start(Options()), stage, chance)
    state, _ = play(GAME, state, 2, MakeGrinder(), chance)
    return play(GAME, state, GM, Brief("generated"), chance)[0], chance


def run(seed: int, grinder: Grinder, room: Room | None) -> Outcome:
    state, chance = briefed(seed, grinder, room)
    met = harm = 0
    for _ in range(MOST_MOVES):
        if not state.board.job:
            passed = sum(fact.startswith("passed:") for fact in state.plot.facts)
            return Outcome(bool(state.board.won_last), passed, harm, state.board.parts)
        seat = GAME.waiting_on(state)[0].seat
        state, events = play(GAME, state, seat, GAME.bot(GAME.view(state, seat), chance), chance)
        harm -= sum(x.health for x in events if isinstance(x, e.Changed))
        if len(state.met) != met:
            met = len(state.met)
            chance = Chance(f"{seed}/{met}")
    raise RuntimeError(f"Run {seed} did not finish.")


@cache
def trial(
    seeds: range,
    dodge: DodgeName = "Grunt",
    level: int = 0,
    ware: Ware | None = None,
    room: Room | None = None,
) -> list[Outcome]:
    return [
        trial(seeds, dodge, level)[seeds.index(seed)]
        if ware and not comes_up(ware, seed)
        else run(seed, holder(dodge, level, ware, seed), room)
        for seed in seeds
    ]


def comes_up(ware: Ware, seed: int) -> bool:
    """A ware for subjects that the heist lacks changes nothing, so that run is not played again."""
    if isinstance(ware, God | Weapon):
        return True
    subjects = {effect.subject for effect in ware.effects}
    subjects |= {ware.subject} if isinstance(ware, Modification) else set()
    heist = briefed(seed, holder("Grunt", 0, None, seed), None)[0].heist
    assert heist
    met = {x.save if x.kind == "save" else x.subject for x in heist.challenges}
    return bool(subjects & {"", "fighting", "withstand", *met})  # Any wound can call for Withstand.


def mean(values: Sequence[float], digits: int = 1) -> str:
    return f"{fmean(values):+.{digits}f} ± {1.96 * stdev(values) / sqrt(len(values)):.{digits}f}"


def row(kind: str, name: str, price: int, having: list[Outcome], without: list[Outcome]) -> str:
    pairs = list(zip(having, without, strict=True))
    won = [100 * (a.won - b.won) for a, b in pairs]
    harm, parts = [b.harm - a.harm for a, b in pairs], [a.parts - b.parts for a, b in pairs]
    passed = [a.passed - b.passed for a, b in pairs]
    cells = (mean(won), f"{fmean(won) / price:+.1f}", *(mean(x, 2) for x in (passed, harm, parts)))
    return f"| {kind} | {name} | {price} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=1000, help="prices were set on 0 to 199")
    parser.add_argument("--only", nargs="+", help="shelves, names of wares, or haven")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.runs)

    def wanted(*names: str) -> bool:
        return not given.only or any(name in given.only for name in names)

    print(
        "| Kind | Ware | Price | Win rate, points | A part | Passed | Health saved | Parts gained |"
    )
    print("|---|---|---|---|---|---|---|---|")
    for room, each in IMPROVEMENTS.items() if wanted("haven") else ():
        print(
            row("haven", each.name, each.price, trial(seeds, room=room), trial(seeds)), flush=True
        )
    for shelf in SHELVES:
        dodge = HOLDERS.get(shelf, "Grunt")
        for ware in getattr(Pack.own(), shelf):
            if wanted(shelf, ware.name):
                without = trial(seeds, dodge, level_for(ware))
                having = trial(seeds, dodge, level_for(ware), ware)
                print(row(shelf, ware.name, ware.price, having, without), flush=True)


if __name__ == "__main__":
    main()
