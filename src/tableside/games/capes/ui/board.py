"""The scene's caption and its index cards, and each player's place at the table."""

from functools import lru_cache

from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.conflicts import Colour, Conflict, Kind, Side, Spot
from tableside.games.capes.state import Purse, State
from tableside.games.capes.story.speaking import in_costume
from tableside.kit import Panel, Player, Record, name_of, once_a_board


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


class Ally(Record):
    name: str
    look: str


class IndexCard(Panel):
    template = "board/index_card.html"

    id: int
    kind: Kind
    text: str
    sides: list[Colour]


class CardSide(Panel):
    template = "board/side.html"

    id: int
    kind: Kind
    side: Side
    has_control: bool
    hot: int | None
    """The die that is being rolled or reacted to."""
    claimant: str
    allies: list[Ally]
    stakers: list[str]


class Place(Panel):
    template = "board/place.html"

    player: str
    characters: list[Ally]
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
    faces = {number: Ally(who.name, look_of(who)) for number, who in cast.items()}
    for player in state.players:
        played = [faces[role.character] for role in scene.roles_of(player.seat)]
        found[f"place-{player.seat}"] = Place(
            player.name, played, state.purse(player.seat), player.seat == scene.starter
        )
    players = in_costume(state)
    busy = scene.throw or scene.reactions
    for card in scene.conflicts:
        hot = busy.spot if busy and busy.spot.conflict == card.id else None
        found |= _card_panels(card, hot, players, tuple(faces.items()))
    return found


# Most moves change one card, and the others keep the panels that they had.
@lru_cache(maxsize=512)
def _card_panels(
    card: Conflict,
    hot: Spot | None,
    players: tuple[Player, ...],
    cast: tuple[tuple[int, Ally], ...],
) -> dict[str, Panel | None]:
    faces, colours = dict(cast), [side.colour for side in card.sides]
    found: dict[str, Panel | None] = {
        f"card-{card.id}": IndexCard(card.id, card.kind, card.text, colours)
    }
    for side in card.sides:
        found[f"card-{card.id}-{side.colour}"] = CardSide(
            id=card.id,
            kind=card.kind,
            side=side,
            has_control=side is card.control,
            hot=hot.die if hot and hot.side == side.colour else None,
            claimant=name_of(players, side.claimant) if side.claimant else "",
            allies=[faces[n] for n, colour in sorted(card.allies) if colour == side.colour],
            stakers=[faces[stake.character].name for stake in side.stakes],
        )
    return found
