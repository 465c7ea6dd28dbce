"""A card as a sentence or two: what the hero does, with which trait, and what comes of it."""

from pathlib import Path

from tableside.games.deeds.characters.heroes import Trait
from tableside.games.deeds.characters.traits import Category
from tableside.games.deeds.state import Board, Played
from tableside.games.deeds.story.adventure import Approach, Deed, Problem
from tableside.games.deeds.story.problems import problem_slots
from tableside.kit.story import Voice, read_lines

LINES = read_lines(Path(__file__).with_name("lines.toml"))
WAYS = read_lines(Path(__file__).with_name("traits.toml"))
_SUITED: dict[Category | None, Approach] = {
    "physical": "body",
    "superpower": "body",
    "origin": "body",
    "intellectual": "mind",
    "identity": "mind",
    "personality": "talk",
    "value": "talk",
}


def card_told(board: Board, problem: Problem, play: Played, voice: Voice) -> str:
    """`board` is as it was before the card."""
    hero = board.hero_name(play.seat)
    slots = problem_slots(board) | {"hero": hero}
    trait = board.hero(play.seat).trait(play.trait) if play.trait else None
    for deed in _open_deeds(board, problem, play):
        if does := voice.once(deed.does, **slots):
            result = voice.fill(deed.good if play.success else deed.bad, **slots)
            return f"{_attempt(hero, does, trait, voice)} {result}"
    return voice.say(LINES, ["played", how(play)], hero=hero, trait=trait.name if trait else "")


def how(play: Played) -> str:
    return "covered" if play.trait else "matched" if play.success else "failed"


def _open_deeds(board: Board, problem: Problem, play: Played) -> list[Deed]:
    """Those that suit the trait come first. Bots leave one for each person who has yet to play."""
    scene = board.this_scene
    people = {player.seat for player in board.players if not player.bot} & set(scene.due)
    if play.seat not in people and len(scene.plays) + len(people) >= len(problem.deeds):
        return []
    return sorted(problem.deeds, key=lambda deed: deed.by != _SUITED.get(play.trait))


def _attempt(hero: str, does: str, trait: Trait | None, voice: Voice) -> str:
    if trait:
        # The game's own ways are light, so an adventure that has any uses only its own.
        ways = [line for line in voice.own_lines if "using" in line.when] or list(WAYS)
        facts = ["using", trait.category, f"trait:{trait.name}"]
        for lines in (voice.pack_lines, ways):
            # More words after a deed of two clauses would seem to belong to the second.
            fitting = [line for line in lines if "," not in does or line.text.endswith("{does}.")]
            if way := voice.pick(fitting, facts, hero=hero, does=does, trait=trait.name):
                return way
    return f"{hero} {does}."
