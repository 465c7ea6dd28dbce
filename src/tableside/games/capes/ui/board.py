"""The scene's caption and its index cards, and each player's place at the table."""

from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.conflicts import Conflict, Spot
from tableside.games.capes.state import Purse, State
from tableside.games.capes.story.speaking import in_costume
from tableside.kit import Panel, Player, once_a_board
from tableside.kit.portraits import Figure


class Splash(Panel):
    template = "board/splash.html"

    has_begun: bool
    seats: list[int]


class Stage(Panel):
    template = "board/stage.html"

    setting: str
    number: int
    page: int
    cards: list[int]
    when_empty: str
    seats: list[int]


class IndexCard(Panel):
    template = "board/index_card.html"

    card: Conflict
    hot: Spot | None
    """The die that is being rolled or reacted to."""
    players: tuple[Player, ...]
    faces: dict[int, Figure]


class Place(Panel):
    template = "board/place.html"

    player: str
    characters: list[Figure]
    purse: Purse
    is_starter: bool = False


@once_a_board
def board_panels(state: State) -> dict[str, Panel | None]:
    seats = [player.seat for player in state.players]
    if not (scene := state.scene):
        places = {f"place-{p.seat}": Place(p.name, [], state.purse(p.seat)) for p in state.players}
        return {"board": Splash(bool(state.scenes), seats), **places}
    numbers = [card.id for card in scene.conflicts]
    when_empty = "" if numbers else "paying" if scene.payouts else scene.phase
    found: dict[str, Panel | None] = {
        "board": Stage(scene.setting, state.scenes, scene.page, numbers, when_empty, seats)
    }
    cast = {role.character: state.cast[role.character] for role in scene.roles}
    faces = {number: Figure(who.name, look_of(who)) for number, who in cast.items()}
    for player in state.players:
        played = [faces[role.character] for role in scene.roles_of(player.seat)]
        found[f"place-{player.seat}"] = Place(
            player.name, played, state.purse(player.seat), player.seat == scene.starter
        )
    players = in_costume(state)
    busy = scene.throw or scene.reactions
    for card in scene.conflicts:
        hot = busy.spot if busy and busy.spot.conflict == card.id else None
        found[f"card-{card.id}"] = IndexCard(card, hot, players, faces)
    return found
