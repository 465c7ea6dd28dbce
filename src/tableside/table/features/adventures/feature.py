"""A table's adventure."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.adventures import find_adventure, generated, read_adventure
from tableside.kit import GM, Chance, Event, Malformed, Record, present, require
from tableside.kit.files import FileText
from tableside.kit.game import AnyGame
from tableside.kit.packs import packs_of
from tableside.kit.story import GENERATED, Difficulty, Plot, plotting
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.events import (
    AdventureBegan,
    AdventureUnsealed,
    AdventureUpdated,
    DifficultySet,
    LeadFollowed,
)
from tableside.kit.story.jumping import jumped
from tableside.kit.text import Phrase, fold
from tableside.table.core.applying import TAKE_BACK_REACH, beyond_recall
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.entries import AnyEntry
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seats import require_gm_or_host
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.features.adventures.owning import Adventures, Met, is_sealed, reads_ahead
from tableside.table.features.adventures.updating import UpdateAdventure
from tableside.table.features.take_backs.feature import TookBack

StartingFacts = Annotated[tuple[Phrase, ...], Meta(max_length=400)]


class AdventureView(Record):
    key: str
    title: str
    ending: dict[str, Any] | None
    """Its `name` and, in a game with a GM, whether it was `won`."""


class StartAdventure(Request, tag="start_adventure"):
    """One of the game's own, by its key; a new one, by the key "generated"; or the text of a file."""

    key: Phrase = ""
    text: FileText | None = None
    again: bool = False
    """In place of either: the table's last adventure, from its start."""
    scene: Phrase = ""
    """The key of a scene to start from, with these `facts`."""
    facts: StartingFacts = ()

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table = asking.table
        require_starter(table, asking.by)
        require_between_scenes(table)
        if self.again:
            plot = plot_of(table.state)
            key = "own" if Adventures.of(table).owner else plot.key  # A GM may have updated ours.
            last = require_replayer(table, asking.by)
            # It happens afresh, so it must not recall itself.
            events: list[Event] = [plotting.begin(key, last, plot.campaign.without(last.memories))]
        else:
            events = beginning(table.game, table.state, asking.chance, self.key, self.text)
        require(events, "Choose an adventure, or a file.")
        events = starting_at(events, self.scene, self.facts)
        return played_out(table, asking.by, events, asking.chance)


def beginning(
    game: AnyGame, state: object, chance: Chance, key: str, text: str | None = None
) -> list[Event]:
    campaign = plot_of(state).campaign
    if key and text:
        raise Malformed("Give an adventure's key or its text, not both.")
    if text is not None and not key:
        return [plotting.begin("own", read_adventure(game, text), campaign)]
    if fold(key) == GENERATED:
        made = generated(game, chance.below(10**6), campaign, packs_of(state))
        return [plotting.begin(GENERATED, made, campaign)]
    return [plotting.begin(*find_adventure(game, key), campaign)] if key else []


def starting_at(begins: Sequence[Any], scene: str, facts: Sequence[str]) -> list[Event]:
    if (scene or facts) and not begins:
        raise Malformed("A scene or facts to start from need an adventure.")
    return [jumped(event, scene, facts) for event in begins]


def title_of(game: AnyGame, key: str) -> str:
    return find_adventure(game, key)[1].name if key and fold(key) != GENERATED else ""


def require_starter(table: AnyTable, by: int) -> None:
    """After an ending with no human GM any player may, so that nobody waits for an absent host."""
    gm = table.roster.seat(GM)
    is_open = plot_of(table.state).ending and not (gm and gm.holder)
    if not (is_open and by in table.roster.holders()):
        require_gm_or_host(table, by, "starts an adventure")


def require_replayer(table: AnyTable, by: int) -> Adventure:
    """Gives the adventure to play again."""
    adventure: Adventure | None = None if is_sealed(table) else plot_of(table.state).adventure
    is_theirs = not Adventures.of(table).owner or reads_ahead(table, by)
    require(is_theirs, "Only whoever brought this adventure can start it again.")
    return present(adventure, "There is no adventure to play again.")


def require_between_scenes(table: AnyTable) -> None:
    is_between = not table.game.is_mid_scene(table.state) or is_sealed(table)
    require(is_between, "Finish this scene before another adventure.")


def awaited(table: AnyTable) -> str:
    """What play waits for, if the adventure cannot go on until it is unsealed."""
    if not (Adventures.of(table).owner and is_sealed(table) and plot_of(table.state).under_way):
        return ""
    owner = table.roster.name(Adventures.of(table).owner) or f"its {table.game.gm_title}"
    return (
        f"Waiting for {owner} to unseal the adventure, with their password or their old private "
        "link. Or the host can start another."
    )


def whole_adventure(table: AnyTable, person: int) -> Adventure | None:
    """The whole adventure, with what is to come."""
    may_read = reads_ahead(table, person) and not is_sealed(table)
    return plot_of(table.state).adventure if may_read else None


def difficulty_set(game: AnyGame, was: Difficulty, now: Difficulty | None) -> list[Event]:
    """A game with no GM has nobody to make it harder."""
    return [DifficultySet(now)] if now and now != was and game.has_difficulty else []


def _hide(table: AnyTable, person: int | None, state: Any) -> Any:
    """The scene in play belongs to the seat. The scenes to come belong to whoever brought them."""
    if not Adventures.of(table).owner or reads_ahead(table, person):
        return state
    return replace(state, plot=plot_of(state).without_what_is_to_come())


def _after_entry(table: AnyTable, entry: AnyEntry) -> AnyTable:
    for event in (*entry.table, *entry.game):
        if type(event) is TookBack:
            was = Adventures.of(table)
            owner = next((whose for seq, whose in was.left if seq >= event.to), was.owner)
            left = tuple(each for each in was.left if each[0] < event.to)
            table = Adventures.change(table, owner=owner, left=left)
        elif type(event) is AdventureBegan:
            table = _owned(table, entry, event.key == "own" and table.is_gm(entry.by))
        elif type(event) is AdventureUpdated:
            is_theirs = table.is_gm(entry.by) or entry.by == Adventures.of(table).owner
            table = _owned(table, entry, is_theirs)
            met = _after_renaming(Adventures.of(table).met, plot_of(table.state), event.new_names)
            table = replace(Adventures.change(table, met=met), edition=entry.seq)
        elif type(event) is LeadFollowed:
            met = _after_meeting(Adventures.of(table).met, plot_of(table.state), event.scene)
            table = replace(Adventures.change(table, met=met), edition=entry.seq)
        elif type(event) is AdventureUnsealed:
            table = beyond_recall(table)  # Earlier moments have only its outline.
    return table


def _owned(table: AnyTable, entry: AnyEntry, is_theirs: bool) -> AnyTable:
    was = Adventures.of(table)
    left = (*was.left, (entry.seq, was.owner))[-TAKE_BACK_REACH:]
    return Adventures.change(table, owner=entry.by if is_theirs else None, left=left)


def _after_meeting(met: tuple[Met, ...], plot: Plot[Any], at: int) -> tuple[Met, ...]:
    adventure, facts = plot.adventure, plot.facts
    if not adventure:
        return met
    scene = adventure.scenes[at]
    new = [Met(r.name, "person", r.about, r.figure.look) for r in adventure.cast_of(scene, facts)]
    if place := adventure.place_of(scene):
        new.append(Met(place.name, "place", place.about))
    known = {each.name: each for each in met}
    known |= {each.name: replace(each, was=known.get(each.name, each).was) for each in new}
    return tuple(known.values())


def _after_renaming(
    met: tuple[Met, ...], plot: Plot[Any], names: dict[str, str]
) -> tuple[Met, ...]:
    looks = {role.name: role.figure.look for role in plot.met}
    renamed = (
        replace(x, name=now, look=looks.get(now, ""), was=(*x.was, x.name))
        if (now := names.get(x.name))
        else x
        for x in met
    )
    return tuple({each.name: each for each in renamed}.values())


def adventure(table: AnyTable, person: int | None, since: int) -> AdventureView | None:
    plot = plot_of(table.state)
    ending: dict[str, Any] | None = None
    if plot.ending:
        ending = (
            {"name": plot.ending.name, "won": plot.ending.won}
            if table.game.gm_title
            else {"name": plot.ending.name}
        )
    return AdventureView(plot.key, plot.title, ending) if plot.title else None


FEATURE = Feature(
    requests=(StartAdventure, UpdateAdventure),
    slices=(Adventures,),
    in_views=(adventure,),
    stops=awaited,
    hides=_hide,
    after_entry=_after_entry,
)
