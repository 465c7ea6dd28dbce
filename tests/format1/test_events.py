"""Every kind of event that the release could store still decodes, and folds to the same game."""

import json

import pytest

from tests.format1 import internals
from tests.format1.release import (
    GAMES,
    kept,
    losses,
    stored_entries,
    tags_in,
    unpacked,
    write_database,
)
from tests.format1.schemas import inlined, narrowings

TABLE_TAGS = """
    agreed founded hints_set hosting_passed invitation_set joined key_set pause_set proposal_closed
    proposed removed said seat_cleared seat_set subjects_set took_back
"""
GAME_TAGS = {
    "deeds": """
        card_played corrected dealt hero_arrived hero_changed mood_turned options_set readied
        scene_ended scene_framed seated sent_back session_ended
    """,
    "capes": """
        allied broke_away brought_in carried cast_set claimed code_marked code_set conflict_ended
        corrected debt_moved declined die_set die_split gloated inspiration_moved introduced muted
        options_set overdrawn_met page_turned payouts_set phase_began reactions_closed
        reactions_opened rolled scene_ended scene_framed seated staked starter_drawn throw_settled
        tokens_moved trait_used turn_ended turn_set veto_set voted
    """,
    "bastard": """
        acted answered bought bound breezed briefed changed condition_set corrected crew_set
        fight_began fight_ended finished foe_hurt gained grinder_arrived heist_ended heist_written
        met options_set parts_moved readied rested roll_opened roll_settled rolled rolled_in
        round_ended save_due seated session_closed session_opened setback_set sheet_changed
        shrine_lit stand_set statics_set struck subject_added threat_spent threw went wish_set
    """,
}
TABLES = kept("views.json.xz")["tables"]


def archived_entries(table):
    _header, *entries, _checksum = unpacked(table["archive"]).splitlines()
    return list(map(json.loads, entries))


def test_the_release_had_94_game_events_and_16_table_events():
    assert sum(len(tags.split()) for tags in GAME_TAGS.values()) == 94
    assert len(TABLE_TAGS.split()) == 16


@pytest.mark.parametrize("key", GAMES)
def test_the_archives_and_the_database_each_hold_every_event(key, tmp_path):
    write_database(path := tmp_path / "tables.db", ())
    tables = [table for table in TABLES if table["game"] == key]
    archived = [entry for table in tables for entry in archived_entries(table)]
    stored = [entry for table in tables for entry in stored_entries(path, table["id"])]
    for entries in (archived, stored):
        tags = {tag for entry in entries for tag in tags_in(entry)}
        assert tags == {*TABLE_TAGS.split(), *GAME_TAGS[key].split()}


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table["archive"])
def test_an_archive_folds_to_the_game_that_was_left(table):
    imported = internals.imported(unpacked(table["archive"]))
    for seat in table["seats"]:
        then = {part: seat["answer"][part] for part in ("seat", "table", "waiting_on", "view")}
        assert losses(internals.view_of(imported, seat["answer"]["you"]), then) == []
    assert internals.breaches_after_a_move(imported) == []


@pytest.mark.parametrize("key", GAMES)
def test_no_stored_tag_or_field_has_gone_or_grown_stricter(key):
    now, then = internals.entry_schema(key), kept("entry-schemas.json.xz")[key]
    assert narrowings(inlined(now, now), inlined(then, then)) == []
