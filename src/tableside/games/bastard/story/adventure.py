"""An adventure for BASTARD! is a run of legs. Each leg is a short heist."""

from typing import Annotated

from msgspec import Meta

from tableside.kit import story


class Leg(story.Scene, omit_defaults=True, kw_only=True):
    pass


class Adventure(story.Adventure):
    scenes: Annotated[tuple[Leg, ...], Meta(max_length=story.adventures.MOST_SCENES)] = ()
