"""Loading and unloading packs."""

from tableside.games.packs import read_pack
from tableside.kit import Event, present, require
from tableside.kit.files import FileText
from tableside.kit.packs import PackLoaded, PackUnloaded, packs_of, without_pack
from tableside.kit.text import Name, fold, quoted, suggestion
from tableside.table.core.drafts import Draft
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable


class LoadPack(Request, tag="load_pack"):
    """As the host, load a pack from the text of its file. It replaces one of the same name."""

    text: FileText

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "changes the packs")
        return Draft(asking.by, (), [_loading(asking.table, self.text)])


class UnloadPack(Request, tag="unload_pack"):
    name: Name

    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "changes the packs")
        return Draft(asking.by, (), [_unloading(asking.table, self.name)])


def _loading(table: AnyTable, text: str) -> Event:
    loaded = packs_of(table.state)
    pack = read_pack(table.game, text, loaded)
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


FEATURE = Feature(requests=(LoadPack, UnloadPack))
