"""What the picture at the top of the page shows."""

from tableside.kit.portraits import Figure
from tableside.kit.records import Record


class Staging(Record, kw_only=True):
    """Everything is public, and optional."""

    scene: str = ""
    """A few words that say where play is, if no adventure names the scene."""
    words: str = ""
    """More of the scene's own words. They suggest a backdrop, where no adventure gives one."""
    mood: str = ""
    """One of `backdrops.LIGHTS`."""
    figure: Figure | None = None
    """Whoever speaks to the players, or opposes them."""
    opposes: bool = False
    question: str = ""
    """What the table is being asked, for the shared screen and for seats with no prompt."""
