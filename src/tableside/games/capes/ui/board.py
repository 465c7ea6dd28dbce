"""The scene's caption and its index cards."""

from tableside.games.capes.conflicts import Colour, Conflict, Spot
from tableside.games.capes.state import State
from tableside.kit import Panel, Player


class Splash(Panel):
    template = "board/splash.html"

    has_begun: bool


class Stage(Panel):
    template = "board/stage.html"

    setting: str
    number: int
    page: int
    cards: list[int]
    when_empty: str


class IndexCard(Panel):
    template = "board/index_card.html"

    card: Conflict
    hot: Spot | None
    """The die that is being rolled or reacted to."""
    players: tuple[Player, ...]
    stakers: dict[int, str]
    teams: dict[Colour, list[str]]
    """Who is on each side of a written conflict."""


def board_panels(state: State) -> dict[str, Panel | None]:
    if not (scene := state.scene):
        return {"board": Splash(bool(state.scenes))}
    numbers = [card.id for card in scene.conflicts]
    when_empty = "" if numbers else "paying" if scene.payouts else scene.phase
    found: dict[str, Panel | None] = {
        "board": Stage(scene.setting, state.scenes, scene.page, numbers, when_empty)
    }
    busy = scene.throw or scene.reactions
    for card in scene.conflicts:
        hot = busy.spot if busy and busy.spot.conflict == card.id else None
        stakers = {
            stake.character: state.cast[stake.character].name
            for side in card.sides
            for stake in side.stakes
        }
        teams: dict[Colour, list[str]] = {}
        for character, colour in sorted(card.allies) if card.script else ():
            teams.setdefault(colour, []).append(state.cast[character].name)
        found[f"card-{card.id}"] = IndexCard(card, hot, state.players, stakers, teams)
    return found
