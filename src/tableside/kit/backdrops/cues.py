"""A look for a scene that has none, from its own words."""

import re
from random import Random

from tableside.kit.backdrops.words import KINDS, MOST_LANDMARKS

_OTHER_WORDS = {
    "street": "alley avenue lane downtown",
    "square": "plaza parade",
    "rooftops": "roof rooftop",
    "harbour": "harbor dock docks pier quay port wharf",
    "bridge": "footbridge viaduct",
    "park": "garden zoo picnic",
    "fairground": "carnival circus funfair",
    "stadium": "arena football",
    "station": "subway railway",
    "site": "scaffolding construction builders",
    "sky": "airliner plane orbit",
    "dam": "reservoir sluice",
    "seabed": "underwater submarine",
    "shore": "sea beach tide coast",
    "road": "highway motorway convoy",
    "moor": "mountain mountains hills",
    "forest": "woods jungle",
    "works": "factory gasworks mill refinery",
    "canal": "river",
    "graveyard": "cemetery funeral grave",
    "hall": "council court guildhall ballroom",
    "archive": "library records",
    "office": "precinct newsroom headquarters",
    "home": "house kitchen apartment",
    "hospital": "surgery clinic infirmary",
    "school": "classroom college",
    "lab": "laboratory reactor experiment",
    "shop": "store mall diner",
    "theatre": "theater opera concert cinema",
    "museum": "gallery exhibition",
    "pumphall": "pump pumps boiler",
    "vault": "bank mint treasury",
    "crypt": "tomb catacombs",
    "sewer": "sewers drain tunnel",
    "cell": "prison jail gaol dungeon",
    "mansion": "palace estate",
    "chapel": "cathedral temple shrine",
    "tavern": "pub inn alehouse",
    "cave": "cavern lair",
    "foundry": "forge crematorium",
    "warehouse": "depot",
    "dawn": "sunrise morning",
    "day": "noon afternoon",
    "dusk": "sunset evening",
    "night": "midnight tonight moon",
    "rain": "raining flood",
    "storm": "thunder lightning",
    "snow": "winter blizzard",
    "fog": "mist",
    "smog": "soot smoke",
    "embers": "fire blaze burning",
}
# In a sentence these seldom mean what they do in a look.
_AMBIGUOUS = ("works", "mine", "clear", "day", "safe", "signal", "deck", "indoors", "outdoors")
_CUES = {word: word for word in KINDS if word not in _AMBIGUOUS} | {
    cue: word for word, cues in _OTHER_WORDS.items() for cue in cues.split()
}
# The settings, times and weathers of a scene whose words suggest none.
_GENRES = {
    "modern": ("street square rooftops harbour bridge park", "dawn day dusk night", "clear cloud"),
    "industrial": ("works yard canal sidings street", "dusk night", "smog smog embers rain"),
}


def fitting(text: str, seed: str | int = 0, genre: str = "modern") -> str:
    """The earliest cue of each kind wins, so put a title first. `genre` may be "industrial"."""
    found: dict[str, list[str]] = {}
    for word in re.findall(r"\w+", text[:4000].casefold()):
        if cued := _CUES.get(word):
            found.setdefault(KINDS[cued].replace("interior", "setting"), []).append(cued)
    dice = Random(seed)
    usual = zip(("setting", "time", "weather"), _GENRES[genre], strict=True)
    look = [found.get(kind, [dice.choice(words.split())])[0] for kind, words in usual]
    return " ".join([*look, *list(dict.fromkeys(found.get("landmark", [])))[:MOST_LANDMARKS]])
