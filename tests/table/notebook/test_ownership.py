"""Notes belong to people. No slip shows them to more, and no edit loses them for good."""

from contextlib import closing

import pytest

from tableside.kit import Refusal
from tableside.store.buckets import readers_of
from tableside.table.compose import FEATURES
from tableside.table.core import tokens
from tableside.table.features.archives import importing
from tableside.table.features.notebook import quotas
from tableside.table.features.notebook.editions import MOST_EDITIONS
from tableside.table.features.notebook.notes import BUCKET, rescued_on
from tableside.table.features.past import logs
from tests.support.archives import packed
from tests.table.notebook.desk import ANN, BO, GIL, WES, Desk

EVERYONE = {GIL, ANN, BO, WES}


@pytest.fixture
def desk(tmp_path):
    with closing(Desk(tmp_path)) as desk:
        yield desk


def test_a_gms_notes_and_a_players_notes_to_them_stay_with_the_person(desk):
    desk.write(GIL, "mole", "gm")
    brother = desk.write(ANN, "brother", "gm")
    desk.ask(GIL, "hand_seat", number=0, to=BO)
    desk.write(ANN, "sister", "gm")
    desk.write(BO, "cover", "gm")
    desk.ask(GIL, "stand")
    desk.ask(WES, "take_seat", number=0)
    desk.edit(ANN, brother, "brother, again", readers="gm")
    assert [desk.readers(each) for each in ("mole", "brother", "sister", "cover")] == [
        {GIL}, {GIL, ANN}, {GIL, ANN}, {BO},
    ]  # fmt: skip
    assert readers_of(desk.buckets(ANN).one(BUCKET, brother)) == {GIL, ANN}
    desk.ask(ANN, "share_note", number=brother, readers="gm")
    assert desk.history(WES, brother) == [(ANN, "brother, again")]
    assert desk.readers("brother") == {ANN, WES}


def test_a_gm_passes_on_their_own_notes_and_preparation_and_nothing_else(desk):
    number = desk.write(GIL, "diary", "me")
    desk.edit(GIL, number, "first mole")
    desk.ask(GIL, "share_note", number=number, readers="gm")
    desk.edit(GIL, number, "second mole")
    desk.add_picture(GIL, number)
    desk.write(GIL, "shopping", "me")
    desk.write(ANN, "brother", "gm")
    desk.ask(GIL, "prepare", plan={"type": "scene", "goal": "Hold the dam"})
    desk.ask(GIL, "pass_preparation", to=BO)
    assert desk.history(BO, number) == [(GIL, "first mole"), (GIL, "second mole")]
    for words in ("second mole", "pixels", "Hold the dam"):
        assert desk.readers(words) == {BO}
    assert desk.readers("diary") == desk.readers("shopping") == {GIL}
    assert desk.readers("brother") == {GIL, ANN}
    with pytest.raises(Refusal, match="no notes or preparation"):
        desk.ask(GIL, "pass_preparation", to=ANN)


@pytest.mark.parametrize("stale", [{"readers": "table"}, {"readers": "gm"}, {}])
@pytest.mark.parametrize("text", ["Wet.", "Wet.\nLate.", "Wet.\nsecret"])
def test_a_stale_editor_does_not_publish_what_was_added_in_private(desk, stale, text):
    number = desk.write(ANN, "Wet.")
    desk.edit(ANN, number, "Wet.\nsecret", readers="me")
    desk.edit(ANN, number, text, edition=number, **stale)
    assert desk.readers("secret") == {ANN}
    assert text.split()[-1] in desk.texts(ANN)[0]


def test_words_typed_for_a_secret_note_are_not_published_when_it_has_been_opened(desk):
    number = desk.write(ANN, "Wet.", "me")
    desk.ask(ANN, "reveal_note", number=number)
    with pytest.raises(Refusal, match="More people read this note"):
        desk.edit(ANN, number, "Wet.\nsecret", edition=number)


@pytest.mark.parametrize("ask", [{"type": "reveal_note"}, {"type": "share_note", "readers": "gm"}])
def test_a_stale_page_opens_no_words_or_picture_that_it_did_not_show(desk, ask):
    number = desk.write(ANN, "Wet.", "me")
    edition, picture = desk.edit(ANN, number, "secret"), desk.add_picture(ANN, number)
    for seen in ({"edition": number, "picture": picture}, {"edition": edition, "picture": 0}):
        with pytest.raises(Refusal, match="changed since you looked"):
            desk.ask(ANN, number=number, **ask, **seen)
    desk.ask(ANN, number=number, edition=edition, picture=picture, **ask)
    assert GIL in desk.readers("secret")
    assert desk.readers("Wet.") == {ANN}


@pytest.mark.parametrize(
    ("readers", "people"), [("me", {ANN}), ("gm", {ANN, GIL}), ("table", EVERYONE)]
)
@pytest.mark.parametrize("remover", [ANN, GIL])
def test_withdrawing_a_handout_gives_its_note_the_readers_it_had(desk, readers, people, remover):
    number = desk.write(ANN, "secret", readers)
    desk.add_picture(ANN, number)
    handout = desk.ask(ANN, "reveal_note", number=number)
    desk.edit(BO, number, "secret\nMy guess.")
    desk.ask(remover, "withdraw_words", seq=handout)
    assert desk.readers("secret") == desk.readers("pixels") == people
    assert BO in desk.readers("My guess.")


def test_a_vandal_cannot_push_out_anyone_elses_edition(desk):
    number = desk.write(ANN, "Wet.")
    good = desk.edit(BO, number, "Wet.\nDark.")
    desk.unproven = BO
    for vandal in (WES, BO):
        for count in range(3 * MOST_EDITIONS):
            desk.edit(vandal, number, str(count))
    kept = desk.history(ANN, number)
    assert kept[:2] == [(ANN, "Wet."), (BO, "Wet.\nDark.")]
    assert len(kept) == 2 + 2 * MOST_EDITIONS
    with pytest.raises(Refusal, match="Only its author"):
        desk.ask(WES, "erase_edition", number=number, edition=good)
    desk.ask(ANN, "restore_edition", number=number, edition=good)
    assert desk.texts(WES) == ["Wet.\nDark."]


def test_an_edition_is_for_those_who_could_read_it_then_and_can_read_the_note_now(desk):
    number = desk.write(ANN, "secret", "me")
    opened = desk.edit(ANN, number, "public", readers="table")
    desk.edit(WES, number, "")
    assert desk.history(BO, number) == [(ANN, "public"), (WES, "")]
    with pytest.raises(Refusal, match="no such edition"):
        desk.ask(BO, "restore_edition", number=number, edition=number)
    with pytest.raises(Refusal, match="fewer readers"):
        desk.ask(ANN, "restore_edition", number=number, edition=number)
    desk.ask(ANN, "share_note", number=number, readers="gm")
    assert (desk.readers("secret"), desk.readers("public")) == ({ANN}, {ANN, GIL})
    desk.ask(ANN, "erase_edition", number=number, edition=opened)
    assert desk.readers("public") == set()


@pytest.mark.parametrize(
    ("by", "ask"),
    [
        (ANN, {"type": "share_note", "readers": "me"}),
        (ANN, {"type": "delete_note"}),
        (GIL, {"type": "delete_note"}),
    ],
)
def test_people_keep_their_own_words_from_a_note_that_another_hides_or_deletes(desk, by, ask):
    number = desk.write(ANN, "Wet.")
    desk.edit(BO, number, "Wet.\nDrak.\nCold.")
    desk.edit(BO, number, "Wet.\nDark.\nCold.")
    desk.edit(WES, number, "")
    desk.ask(by, number=number, **ask)
    assert [each.text for each in rescued_on(desk.buckets(ANN))] == ["Wet."] * (by == GIL)
    [rescued] = rescued_on(desk.buckets(BO))
    desk.ask(BO, "settle_rescued", number=rescued.number)
    assert (desk.texts(BO), rescued_on(desk.buckets(BO))) == (["Dark.\nCold."], [])
    assert WES not in desk.readers("Wet.") | desk.readers("Dark.")


def test_history_and_rescued_words_survive_an_archive(desk):
    for ask in ({"type": "delete_note"}, {"type": "share_note", "readers": "gm"}):
        number = desk.write(ANN, "Wet.")
        desk.edit(BO, number, "Wet.\nDark.")
        desk.ask(ANN, number=number, **ask)
    log = logs.read_log(desk.database, desk.table.id, FEATURES)
    assert {blob.bucket for blob in log.blobs} == {"note", "rescued", f"history:{number}"}
    assert importing.unpack(packed(log), FEATURES).append.blobs == log.blobs


def test_one_persons_private_notes_cannot_fill_the_notebook(desk, monkeypatch):
    monkeypatch.setitem(quotas._MOST, BUCKET, 6)
    for _ in range(3):
        desk.write(WES, "mine", "me")
    with pytest.raises(Refusal, match="at most 3 private notes"):
        desk.write(WES, "mine", "gm")
    for _ in range(3):
        desk.write(ANN, "ours")
    with pytest.raises(Refusal, match="A notebook holds"):
        desk.write(ANN, "ours")
    desk.ask(GIL, "remove", person=WES)
    for _ in range(3):
        desk.write(ANN, "ours")
    assert desk.texts(ANN) == ["ours"] * 6


def test_an_unproven_browser_writes_public_notes_and_has_no_owners_or_hosts_rights(desk):
    own, secret, anns = desk.write(GIL, "a"), desk.write(GIL, "mole", "gm"), desk.write(ANN, "b")
    desk.add_picture(GIL, own)
    desk.unproven = GIL
    desk.edit(GIL, own, "c")
    desk.write(GIL, "d")
    assert desk.texts(GIL) == ["c", "b", "d"]
    for ask in (
        {"type": "write_note", "title": "x", "readers": "me"},
        {"type": "write_note", "title": "x", "readers": "gm"},
        {"type": "write_note", "title": "x", "readers": "me", "number": own},
        {"type": "share_note", "number": own, "readers": "me"},
        {"type": "delete_note", "number": own},
        {"type": "delete_note", "number": anns},
        {"type": "remove_picture", "number": own},
        {"type": "erase_edition", "number": own, "edition": own},
        {"type": "pass_preparation", "to": ANN},
    ):
        with pytest.raises(Refusal, match="prove that it is you"):
            desk.ask(GIL, **ask)
    with pytest.raises(Refusal, match="prove that it is you"):
        desk.add_picture(GIL, own)
    with pytest.raises(Refusal, match="no such note"):
        desk.ask(GIL, "reveal_note", number=secret)


def test_a_stale_save_for_the_gm_is_refused_once_the_gm_is_someone_else(desk):
    number = desk.write(ANN, "brother", "gm")
    desk.ask(GIL, "stand")
    desk.ask(WES, "take_seat", number=0)
    desk.ask(ANN, "share_note", number=number, readers="gm")
    with pytest.raises(Refusal, match="More people read this note"):
        desk.edit(ANN, number, "for Gil alone", edition=number, readers="gm")
    assert desk.readers("for Gil alone") == set()


def test_a_private_link_stays_in_a_note_that_only_its_writer_reads(desk):
    link = tokens.private_path(desk.table.id, tokens.new_token())
    own, shared = desk.write(ANN, link, "me"), desk.write(ANN, "Links")
    for slip in (
        lambda: desk.write(ANN, link),
        lambda: desk.write(ANN, link, "gm"),
        lambda: desk.edit(ANN, shared, link),
        lambda: desk.ask(ANN, "share_note", number=own, readers="table"),
        lambda: desk.ask(ANN, "reveal_note", number=own),
    ):
        with pytest.raises(Refusal, match="private link"):
            slip()
    assert desk.readers(link) == {ANN}
