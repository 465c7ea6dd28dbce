"""The heist that comes with the game, and more at random from the parts in `heist_parts.toml`."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from tableside.games.bastard.story.heists import Challenge, Heist
from tableside.kit import Chance, Record
from tableside.kit.files import read_document


class Parts(Record):
    places: tuple[str, ...]
    prizes: tuple[str, ...]
    owners: tuple[str, ...]
    ways_in: tuple[Challenge, ...]
    obstacles: tuple[Challenge, ...]
    hazards: tuple[Challenge, ...]
    guards: tuple[Challenge, ...]
    ways_out: tuple[Challenge, ...]


@cache
def _parts() -> Parts:
    return msgspec.toml.decode((files(__package__) / "heist_parts.toml").read_bytes(), type=Parts)


@cache
def bundled() -> Heist:
    return read_document("bastard", Heist, (files(__package__) / "gasworks.toml").read_bytes())


def generate(chance: Chance) -> Heist:
    parts = _parts()
    place, prize = chance.pick(parts.places), chance.pick(parts.prizes)
    first, second = chance.draw(parts.obstacles, 2)
    challenges = (
        replace(chance.pick(parts.ways_in), difficulty=2),
        first,
        chance.pick(parts.hazards),
        replace(second, vital=True),
        replace(chance.pick(parts.guards), vital=True),
        Challenge(
            "The prize",
            "salvage",
            f"There it is: {prize}. How do you get it loose?",
            subject="salvage",
            difficulty=2,
            parts=5 + chance.below(5),
        ),
        replace(chance.pick(parts.ways_out), vital=True),
    )
    subjects = sorted({challenge.subject for challenge in challenges} - {""})
    briefing = f"Somewhere in the {place} is {prize}. It belongs to {chance.pick(parts.owners)}. Your Fence has a buyer."
    return Heist(
        f"The {place} Job", briefing, chance.draw(subjects, min(3, len(subjects))), 500, challenges
    )
