"""Checks that what a game stores reads back the same."""

from collections import Counter

from tableside.checks.sitting import Setup, expect
from tableside.kit import Chance
from tableside.kit.files import read_document, write_document
from tableside.table.compose import FEATURES
from tableside.table.core import snapshots
from tableside.table.core.entries import decode, encode
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow


def tags_are_written_out(setup: Setup) -> None:
    """Every move and event is in the rulebook, under a written tag of its own."""
    rulebook = setup.game.rulebook
    for kinds in (rulebook.moves, rulebook.events):
        for tag, uses in Counter(kind.tag_name() for kind in kinds).items():
            expect(uses == 1, f"the tag “{tag}” is used {uses} times.")
    for sitting in setup.moments(every=10):
        moves = [move for view in sitting.seat_views() for move in setup.game.offers(view)]
        events = [event for entry in sitting.entries for event in entry.game]
        for kind in dict.fromkeys(map(type, [*moves, *events])):
            known = kind in rulebook.moves or kind in rulebook.events
            expect(known, f"{kind.__name__} has no tag, or its module is not in the rulebook.")


def tables_are_stored(setup: Setup) -> None:
    """The stored log, and a snapshot, give the same table again."""
    game = setup.game
    for sitting in setup.moments(every=min(setup.moves, 20)):
        table = sitting.table
        expect(
            snapshots.unpack(table, snapshots.pack(table)[1]) == (table, None),
            "a snapshot reads back differently. Does each field hold the type that it declares?",
        )
    stored = [decode(table, encode(entry)) for entry in sitting.entries]
    expect(
        follow(empty_table(table.id, game, FEATURES), stored).state == sitting.table.state,
        "the log folds to another state. Does an effect use anything but its state and event?",
    )


def characters_are_saved(setup: Setup) -> None:
    """Random characters, if the game has files, are legal and survive them."""
    game = setup.game
    if not game.character_type:
        return
    for number in range(20):
        character = game.random_character(Chance(f"{setup.seed}/{setup.players}/{number}"))
        saved = write_document(game.key, character)
        again = read_document(game.key, game.character_type, saved)
        expect(again == character, f"{character.name} comes back from a file changed.")
