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
    is_between = plot_of(table.state).scene is None or is_sealed(table)
    require(is_between, "Finish this scene before another adventure.")


def is_sealed(table: AnyTable) -> bool:
    """Whether the adventure came in an archive, and its owner has yet to open it."""
    adventure = plot_of(table.state).adventure
    return bool(adventure and adventure.is_outline)


def awaited(table: AnyTable) -> str:
    """What play waits for, if the adventure cannot go on until it is unsealed."""
    if not (table.adventure_by and is_sealed(table) and plot_of(table.state).under_way):
        return ""
    owner = table.roster.name(table.adventure_by) or f"its {table.game.gm_title}"
    return (
        f"Waiting for {owner} to unseal the adventure, with their password or their old private "
        "link. Or the host can start another."
    )


def reads_ahead(table: AnyTable, person: int | None) -> bool:
    """A GM's own adventure stays with them. Any other goes with the GM's seat."""
    if table.adventure_by:
        return table.proven(person) == table.adventure_by
    gm = table.roster.seat(GM)
    return bool(person and gm and gm.holder == person)


def prepared(table: AnyTable, person: int) -> Adventure | None:
    """The whole adventure, with what is to come."""
    may_read = reads_ahead(table, person) and not is_sealed(table)
    return plot_of(table.state).adventure if may_read else None


def difficulty_set(game: AnyGame, was: Difficulty, now: Difficulty | None) -> list[Event]:
    """A game with no GM has nobody to make it harder."""
    return [plotting.DifficultySet(now)] if now and now != was and game.has_difficulty else []
