"""A photo stays with its character when a new name, power or scar changes their look."""

from typing import Any

from msgspec.structs import replace

from tableside.kit.files import Document
from tableside.table.core.entries import AnyEntry
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.features.characters.careers import (
    characters_in_view,
    is_someone_else,
    may_change_characters,
)
from tableside.table.features.pictures.gallery import Gallery, PhotoKept


def keep_photos(before: AnyTable, entry: AnyEntry, table: AnyTable) -> tuple[AnyEntry, AnyTable]:
    photos = {look: each.number for each in Gallery.of(table).shown for look in each.looks}
    has_new_cast = plot_of(before.state).met is not plot_of(table.state).met
    if not (photos and (has_new_cast or may_change_characters(entry))):
        return entry, table
    was, now = _by_look(before), _by_look(table)
    gone = [look for look in was if look in photos and look not in now]
    for look, character in now.items() if gone else ():
        old = next((each for each in gone if _is_same(was[each], character)), None)
        if old and look not in was:
            kept = PhotoKept(photos[old], character.name, look)
            entry, table = replace(entry, table=(*entry.table, kept)), kept.apply(table, entry)
    return entry, table


def _by_look(table: AnyTable) -> dict[str, Any]:
    game = table.game
    view = game.view(table.state, None)
    characters = characters_in_view(game, view).values()
    roles = {role.figure.look: role for role in plot_of(view).met}
    return roles | {game.look_of(each): each for each in characters}


def _is_same(old: Any, new: Any) -> bool:
    if type(old) is not type(new):
        return False
    if not isinstance(old, Document):
        return bool(old.key == new.key and (old.name == new.name or old.about == new.about))
    # Whoever rolls another portrait wants to see it.
    is_restyled = getattr(old, "portrait", 0) != getattr(new, "portrait", 0)
    return not (is_restyled or is_someone_else(old, new))
