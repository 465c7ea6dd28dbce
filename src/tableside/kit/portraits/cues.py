"""What a character's own words suggest for their portrait."""

import re
from collections.abc import Mapping
from functools import lru_cache

# Each cue, and the beginnings of the words that suggest it.
_EMBLEMS = {
    "flame": "flam fire ember blaz burn furnace infern cinder smoke melt weld phoenix elemental",
    "bolt": "bolt lightning static volt spark thunder storm speed blur outrun neon electr",
    "wave": "wave tide riptide water flood fathom undertow ocean aqua rain",
    "wind": "wind gale vortex whirl tempest cyclone zephyr breeze",
    "snow": "snow frost freez glacier winter",
    "moon": "moon night midnight shad dark dusk eclipse ninja",
    "sun": "sun halo lantern light dawn solar zenith beacon",
    "eye": "eye mind mental psy thought memory oracle omen vision hex",
    "wings": "wing moth magpie hawk owl raven crow falcon quill bird angel halcyon",
    "claws": "claw talon lynx wolf tiger beast fang panther shapeshift",
    "cog": "cog gear machine drone robot clock rivet prototype gadget",
    "atom": "atom quantum nuclear proton",
    "shield": "shield anvil iron steel guard bullet bastion bulwark locomotive",
    "star": "star comet nova meteor cosmic paragon",
    "skull": "skull doom death bone grave cataclysm",
}
_TITLES = {
    "woman": "lady madam madame miss mrs ms ma sister queen dame girl woman mother aunt princess",
    "man": "mr mister sir lord baron king boy man brother father uncle prince",
}


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def cue(cues: Mapping[str, str], *texts: str) -> str:
    """The cue suggested by the earliest text that suggests any, reading from its last word."""
    for word in (word for text in texts for word in reversed(_words(text))):
        for name, stems in cues.items():
            if word.startswith(tuple(stems.split())):
                return name
    return ""


@lru_cache(maxsize=1024)
def suggested(name: str, *powers: str) -> str:
    """Details for a look: what a title such as "Lady" says, and an emblem for one with powers."""
    words = set(_words(name))
    titled = [who for who, titles in _TITLES.items() if words & set(titles.split())]
    return " ".join([*titled[:1], cue(_EMBLEMS, name, *powers) if powers else ""]).strip()
