"""A table's first entry."""

from functools import reduce
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from tableside.games import find_game
from tableside.games.adventures import read_adventure
from tableside.games.packs import loading, read_packs
from tableside.kit import GM, Chance, Malformed, Record, present
from tableside.kit.corrections import OptionsSet
from tableside.kit.files import FileText, write_document
from tableside.kit.options import read_options
from tableside.kit.packs import packs_of
from tableside.kit.runner import unfold
from tableside.kit.story import Campaign, Difficulty, plotting
from tableside.kit.story.campaigns import MOST_MEMORIES, Memory
from tableside.kit.story.events import MemoriesSet
from tableside.kit.text import Name, Phrase
from tableside.table.core import tokens
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import TableEvent
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Role
from tableside.table.core.room import Room
from tableside.table.core.seating import Founded, InvitationSet, Joined, KeySet, SeatSet
from tableside.table.core.seats import bot_seat, own_seat, require_name, reseated
from tableside.table.core.state import AnyTable, Person
from tableside.table.features.adventures.feature import (
    StartingFacts,
    beginning,
    difficulty_set,
    starting_at,
    title_of,
)
from tableside.table.features.house_rules.feature import HintsSet
from tableside.table.features.narrator.feature import NO_NARRATOR, offer_at
from tableside.table.features.narrator.state import NarratorSet
from tableside.table.features.orders.feature import OrdersSet, every_order


class NewTable(Record):
    game: Name
    name: Name
    title: Name = ""
    role: Role | None = None
    """By default the host is a player among bots, or else the GM."""
    bots: Annotated[int, Meta(ge=0, le=8)] | None = None
    options: dict[str, Any] = {}
    hints: bool = True
    password: Phrase = ""
    adventure: Phrase = ""
    adventure_text: FileText = ""
    """An adventure's file, in place of `adventure`."""
    scene: Phrase = ""
    """The key of a scene to start from, with these `facts`."""
    facts: StartingFacts = ()
    difficulty: Difficulty = "written"
    standing_orders: bool = False
    packs: tuple[FileText, ...] = ()
    """The text of each pack to load before any bot makes a character."""
    memories: Annotated[tuple[Memory, ...], Meta(max_length=MOST_MEMORIES)] = ()
    """What its campaign remembers from the start."""
    narrator: bool = False
    """Whether to send the public story to this server's language model."""


def solo_like(table: AnyTable, person: int) -> NewTable:
    """A table among bots, with the packs and house rules that this one's characters may need."""
    game = table.game
    return NewTable(
        game.key, table.roster.name(person), role="player", difficulty="fair", standing_orders=True,
        bots=max(game.fewest_players - 1, min(2, game.most_players - 1)),
        options=msgspec.to_builtins(game.options(table.state)),
        packs=tuple(write_document(game.key, pack) for pack in packs_of(table.state)),
    )  # fmt: skip


async def open_table(lobby: Lobby, wanted: NewTable) -> tuple[Room, str]:
    """Returns it, and the host's token."""
    services = lobby.runtime.services
    return await lobby.found(
        find_game(wanted.game),
        lambda table, chance: found(table, wanted, chance, offer_at(table, services).name),
        slow=bool(wanted.packs or wanted.adventure or wanted.adventure_text),
    )


def found(table: AnyTable, wanted: NewTable, chance: Chance, narrator: str = "") -> Draft:
    game, token = table.game, tokens.new_token()
    options = read_options(game, wanted.options)
    require_name(table, wanted.name)
    role = wanted.role or ("gm" if game.gm_title and wanted.bots is None else "player")
    own = read_adventure(game, wanted.adventure_text) if wanted.adventure_text else None
    named = own.name[:40] if own else title_of(game, wanted.adventure)
    title = wanted.title or named or f"{wanted.name}'s table"
    events: list[TableEvent] = [
        Founded(title),
        InvitationSet(tokens.new_invitation()),
        Joined(Person(1, wanted.name)),
        KeySet(1, tokens.hashed(token)),
        *([] if wanted.hints else [HintsSet(False)]),
    ]
    room = game.most_players - (role == "player")
    if (wanted.bots or 0) > room:
        raise Malformed(f"There is room for at most {room} bots.")
    if role != "watcher":
        host = Person(1, wanted.name)
        events.append(SeatSet(own_seat(table, host, GM if role == "gm" else None)))
    first = 2 if role == "player" else 1
    numbers = [GM] if game.gm_title and role != "gm" else []
    numbers += range(first, first + (wanted.bots or 0))
    events += [SeatSet(bot_seat(table, number)) for number in numbers]
    if wanted.narrator:
        events.append(NarratorSet(present(narrator or None, NO_NARRATOR)))
    if wanted.standing_orders:
        events.append(OrdersSet(1, every_order(game)))
    rules = [
        OptionsSet(msgspec.to_builtins(options)),
        *difficulty_set(game, "written", wanted.difficulty),
        *loading(read_packs(game, (("packs", t) for t in wanted.packs))),
        *([MemoriesSet(wanted.memories)] if wanted.memories and game.adventure_type else []),
    ]
    state = reduce(game.evolve, rules, table.state)
    draft = reseated(replace(table, state=state), 1, events, chance)
    begins = (
        [plotting.begin("own", own, Campaign(memories=wanted.memories))]
        if own
        else beginning(game, state, chance, wanted.adventure)
    )
    _, begun = unfold(
        game, draft.states[-1], starting_at(begins, wanted.scene, wanted.facts), chance
    )
    return replace(draft, game=[*rules, *draft.game, *begun], states=(), token=token)
