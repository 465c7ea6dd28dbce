"""A GM changes what the campaign remembers. These are steps in the game, so they can be taken back."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from tableside.games.adventures import adventures_of
from tableside.kit import GM, Malformed, present, require
from tableside.kit.lines import Narrated
from tableside.kit.packs import packs_of
from tableside.kit.story.campaigns import MOST_MEMORIES, Campaign, Memory
from tableside.kit.story.events import MemoriesSet
from tableside.kit.story.slots import fill
from tableside.kit.text import Name, Phrase, fold, quoted
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.entries import AnyEntry
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seating import RosterEvent
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable, Roster, plot_of


class Remember(Request, tag="remember"):
    """Add a memory, or reword the one with this `key`. One of the game's own needs no `text`."""

    key: Name = ""
    text: Phrase = ""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table = asking.table
        require_keeper(table, asking.by)
        kept = _kept(table)
        key = self.key or next(f"note_{n}" for n in count(1) if f"note_{n}" not in kept)
        written = (each.text for each in written_memories(table) if fold(each.key) == fold(key))
        if not (text := self.text or next(written, "")):
            raise Malformed("Say what the campaign should remember.")
        old = kept.get(fold(key))
        require(all(each.text != text for each in kept.values()), "It remembers that already.")
        has_room = old or len(kept) < MOST_MEMORIES
        require(has_room, f"A campaign holds {MOST_MEMORIES} memories. Forget one first.")
        kept[fold(key)] = Memory(old.key if old else key, text)
        instead = f", in place of “{old.text}”" if old else ""
        return _changed(asking, list(kept.values()), f"The campaign remembers “{text}”{instead}")


class Forget(Request, tag="forget"):
    key: Name

    def decide(self, asking: Asking) -> Draft:
        require_keeper(asking.table, asking.by)
        kept = _kept(asking.table)
        old = present(kept.pop(fold(self.key), None), f"There is no memory {quoted(self.key)}.")
        return _changed(asking, list(kept.values()), f"The campaign forgets “{old.text}”")


def _kept(table: AnyTable) -> dict[str, Memory]:
    return {fold(each.key): each for each in plot_of(table.state).campaign.memories}


def _changed(asking: Asking, memories: Sequence[Memory], line: str) -> Draft:
    events = [MemoriesSet(tuple(memories)), Narrated(line, "correction")]
    return played_out(asking.table, asking.by, events, asking.chance)


def require_keeper(table: AnyTable, by: int) -> None:
    require(table.game.adventure_type, f"{table.game.title} has no campaigns.")
    does = "changes what the campaign remembers"
    if (gm := table.roster.seat(GM)) and gm.holder:
        require(gm.holder == by, f"Only the {table.game.gm_title} {does}.")
    else:
        require_host(table, by, does)


def written_memories(table: AnyTable) -> list[Memory]:
    """Those that the game's own adventures and parts can leave, and so may read."""
    game, slots = table.game, plot_of(table.state).slots
    adventures = (*adventures_of(game).values(), *game.parts(packs_of(table.state)))
    written = (memory for each in adventures for memory in each.memories if memory.text)
    return [Memory(each.key, fill(each.text, slots)[:200]) for each in written]


def campaign(table: AnyTable, person: int | None, since: int) -> Campaign:
    whole = plot_of(table.state).campaign
    return Campaign(whole.chapters, whole.memories)


class Retitled(RosterEvent, tag="retitled"):
    title: str

    def changed(self, roster: Roster) -> Roster:
        return replace(roster, title=self.title)


def _retitling(before: AnyTable, entry: AnyEntry, table: AnyTable) -> tuple[AnyEntry, AnyTable]:
    """A table that is named for its adventure does not keep that name through another."""
    was, plot, roster = plot_of(before.state).title, plot_of(table.state), table.roster
    if was == plot.title or roster.title not in (was, was[:40]):
        return entry, table
    kind = "campaign" if plot.campaign.chapters else "table"
    is_first = plot.title and not plot.campaign.chapters
    event = Retitled(plot.title[:40] if is_first else f"{roster.name(roster.host)}'s {kind}")
    return replace(entry, table=(*entry.table, event)), event.apply(table, entry)


FEATURE = Feature(
    requests=(Remember, Forget), events=(Retitled,), in_views=(campaign,), stamps=_retitling
)
