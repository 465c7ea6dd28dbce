"""Play adventures to their endings, and write their chronicles with the mechanics off.

    python -m benchmarks.chronicles [GAME…]
    python -m benchmarks.chronicles [GAME…] --random FOLDER [--adventure KEY] [--seed N]
    python -m benchmarks.chronicles [GAME…] --random FOLDER --campaign [--seed N]

The first writes `docs/chronicles`, played alone by the hints: each game's first adventure or, for
Deeds, the middle chapter of three generated ones. The second writes five plays of each adventure to
read for contradictions, with random choices and parties of one to four; with the key "generated",
they are five different adventures. The third writes one book, of five generated adventures with one
character. The same seed gives the same text.
"""

import argparse
from pathlib import Path

from tableside.checks.sitting import NAMES, Sitting
from tableside.games import find_game
from tableside.games.adventures import adventures_of, generated
from tableside.kit.files import write_document
from tableside.kit.story import GENERATED
from tableside.paper.chronicle import chronicle
from tableside.table.compose import FEATURES
from tableside.table.core.entries import encode
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint
from tableside.table.features.past.logs import Log

FOLDER = Path(__file__).parent.parent / "docs/chronicles"
GAMES = ("deeds", "capes", "bastard")
MOST_MOVES = 3000
PARTIES = ((1, 0), (1, 1), (1, 2), (2, 1), (4, 0))
"""People, and bots."""


def seated(game: str, adventure: str, seed: int, people: int, bots: int, level: str) -> Sitting:
    bots = max(bots, find_game(game).fewest_players - people)
    wish = {"bots": 0, "difficulty": level, "standing_orders": True}
    sitting = Sitting(game, "Ann", seed, **wish)
    for name in NAMES[1:people]:
        sitting.join(name)
        sitting.send(name, request={"type": "standing_orders", "on": True})
    for _ in range(bots):
        sitting.send("Ann", request={"type": "add_bot"})
    which = {"key": adventure}
    if adventure == GENERATED:
        which = {"text": write_document(game, generated(find_game(game), seed))}
    sitting.send("Ann", request={"type": "start_adventure", **which})
    return sitting


def played(sitting: Sitting, *, at_random: bool) -> tuple[int, int]:
    """How many of Ann's prompts were questions with deeds, and how many she had."""
    questions = prompts = 0
    for _ in range(MOST_MOVES):
        if plot_of(sitting.table.state).ending:
            return questions, prompts
        view = sitting.view(name := sitting.chance.pick(sitting.due()))
        prompts += name == "Ann"
        questions += name == "Ann" and len(view.choices) > 1
        if at_random and view.choices:
            sitting.move(name, sitting.chance.pick(view.choices).move)
        else:
            sitting.move(name, hint(sitting.table, sitting.person(name)).move, offered_line=True)
    raise SystemExit(f"{sitting.game.title} reached no ending in {MOST_MOVES} moves.")


def campaign(game: str, seed: int, chapters: int, *, at_random: bool) -> Sitting:
    """Generated adventures, of which the last is yet to be played."""
    sitting = seated(game, GENERATED, seed, 1, 1, "fair")
    for _ in range(chapters - 1):
        played(sitting, at_random=at_random)
        sitting.send("Ann", request={"type": "start_adventure", "key": GENERATED})
    return sitting


def write(path: Path, sitting: Sitting, *, at_random: bool, chapter: int | None = None) -> None:
    questions, prompts = played(sitting, at_random=at_random)
    entries = [encode(entry) for entry in sitting.entries]
    log = Log(sitting.table.id, sitting.game.key, FEATURES, entries)
    text = chronicle(log, "markdown", mechanics=False, chapter=chapter)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    print(f"{path.name}: {len(text.split())} words; {questions} questions in {prompts} prompts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--random", type=Path, metavar="FOLDER")
    parser.add_argument("--adventure", help="by default, every one")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--campaign", action="store_true")
    wanted = parser.parse_args()
    for game in wanted.games:
        if wanted.campaign:
            sitting = campaign(game, wanted.seed, 5, at_random=True)
            write(wanted.random / f"{game}-campaign.md", sitting, at_random=True)
            continue
        if game == "deeds" and not (wanted.random or wanted.adventure):
            sitting = campaign(game, wanted.seed, 3, at_random=False)
            write(FOLDER / f"{game}.md", sitting, at_random=False, chapter=2)
            continue
        keys = [wanted.adventure] if wanted.adventure else list(adventures_of(find_game(game)))
        if not wanted.random:
            alone = seated(game, keys[0], wanted.seed, 1, 1, "fair")
            write(FOLDER / f"{game}.md", alone, at_random=False)
            continue
        for key in keys:
            for at, party in enumerate(PARTIES):
                level = ("fair", "hard")[at % 2]
                sitting = seated(game, key, wanted.seed * len(PARTIES) + at, *party, level)
                write(wanted.random / f"{key}-{at + 1}.md", sitting, at_random=True)


if __name__ == "__main__":
    main()
