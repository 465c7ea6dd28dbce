"""Loading and unloading packs at a table."""

from typing import Any

from msgspec.structs import replace

from tableside.games.packs import read_pack
from tableside.kit import Event, require
from tableside.kit.files import Document, fields_for, read_unchecked, sound
from tableside.kit.game import character_type_of
from tableside.kit.packs import PackLoaded, PackUnloaded, packs_of, without_pack
from tableside.kit.refusal import present
from tableside.kit.text import fold, quoted, suggestion
from tableside.table.drafts import Draft
from tableside.table.people import seats
from tableside.table.requests import LoadPack, UnloadPack
from tableside.table.state import AnyTable


def change(table: AnyTable, by: int, request: LoadPack | UnloadPack) -> Draft:
    seats.require_host(table, by, "changes the packs")
    if isinstance(request, LoadPack):
        return Draft(by, (), [_loading(table, request.text)])
    return Draft(by, (), [_unloading(table, request.name)])


def _loading(table: AnyTable, text: str) -> Event:
    loaded = packs_of(table.state)
    pack = read_pack(table.game, text.encode(errors="replace"), loaded)
    require(pack not in loaded, f"{quoted(pack.name)} is loaded already.")
    return PackLoaded(pack)


def _unloading(table: AnyTable, name: str) -> Event:
    loaded = packs_of(table.state)
    require(loaded, "No pack is loaded.")
    pack = present(
        next((pack for pack in loaded if fold(pack.name) == fold(name)), None),
        f"No pack here is called {quoted(name)}; {suggestion(name, [p.name for p in loaded])}",
    )
    gaps = pack.combined(without_pack(loaded, name)).gaps()
    require(not gaps, f"Another pack needs this one, so unload that first: {gaps and gaps[0]}")
    return PackUnloaded(pack.name)


def character_in(table: AnyTable, text: str) -> Document:
    """From the text of their file, with whatever they name from this table's packs."""
    game = table.game
    kind = character_type_of(game)
    found = read_unchecked([kind], fields_for(game.key, text.encode(errors="replace")))
    return sound(game.completed(found, packs_of(table.state)))


def by_name(view: Any) -> Any:
    """A view with only the names of its packs, whose contents would swamp every answer."""
    if not (packs := packs_of(view)):
        return view
    if "packs" not in view.__struct_fields__:
        return replace(view, board=by_name(view.board))
    return replace(view, packs=tuple(type(pack)(pack.name) for pack in packs))
