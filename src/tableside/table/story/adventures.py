"""Starting an adventure at a table, and setting how hard a bot GM makes it."""

from tableside.games.adventures import find_adventure, read_adventure
from tableside.kit import GM, Event, Malformed, require
from tableside.kit.game import AnyGame
from tableside.kit.story import Adventure, Difficulty, plotting
from tableside.table.state import AnyTable, plot_of


def beginning(game: AnyGame, key: str, text: str = "") -> list[Event]:
    """One of the game's own adventures, or the text of a file."""
    if key and text:
        raise Malformed("Give an adventure's key or its text, not both.")
    if text:
        return [plotting.begin("own", read_adventure(game, text.encode(errors="replace")))]
    return [plotting.begin(*find_adventure(game, key))] if key else []


def title_of(game: AnyGame, key: str) -> str:
    return find_adventure(game, key)[1].name if key else ""


def require_between_scenes(table: AnyTable) -> None:
    require(plot_of(table.state).scene is None, "Finish this scene before another adventure.")


def prepared(table: AnyTable, person: int) -> Adventure | None:
    """The whole adventure, with what is to come, for the GM alone."""
    gm = table.roster.seat(GM)
    return plot_of(table.state).adventure if gm and gm.holder == person else None


def difficulty_set(game: AnyGame, was: Difficulty, now: Difficulty | None) -> list[Event]:
    """A game with no GM has nobody to make it harder."""
    return [plotting.DifficultySet(now)] if now and now != was and game.has_difficulty else []
