"""Drafts of adventures, in either database."""

from msgspec.structs import replace

from tableside.store import drafts
from tableside.store.drafts import Shared, StoredDraft


def test_of_two_saves_from_one_revision_only_the_first_lands(database):
    first = StoredDraft("d", "ann", "deeds", 1, 1.5, b"cover", b"\x00one")
    drafts.add(database, first)
    second = replace(first, revision=2, body=b"two")
    assert drafts.save(database, second)
    assert not drafts.save(database, replace(second, body=b"other"))
    assert (drafts.one(database, "ann", "d"), drafts.one(database, "bo", "d")) == (second, None)
    assert drafts.written_by(database, "ann") == [replace(second, body=b"")]


def test_a_draft_keeps_its_link_until_it_is_deleted(database):
    drafts.add(database, StoredDraft("d", "ann", "deeds", 1, 1.5, b"cover", b"one"))
    drafts.share(database, Shared("d", "link", "deeds", "old"))
    drafts.share(database, Shared("d", "another", "deeds", "new"))
    assert drafts.shared_as(database, "link").file == "new"
    drafts.delete(database, "d")
    assert drafts.shared_as(database, "link") is None
