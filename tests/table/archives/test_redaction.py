"""A player who hosts learns nothing from the log in an archive, and the table still plays on."""

import pytest
from msgspec.structs import replace

from tableside.games.adventures import adventures_of
from tableside.games.bastard import events as e
from tableside.games.bastard.story.heists import Challenge, Heist
from tableside.games.deeds.preparing import ScenePlan, Trouble
from tableside.kit import Refusal
from tableside.kit.files import write_document
from tableside.table.compose import FEATURES
from tableside.table.core import moves
from tableside.table.core.entries import encode
from tableside.table.core.moves import view_for
from tableside.table.core.requests import Asking, Message
from tableside.table.core.state import plot_of
from tableside.table.core.views import status_line
from tableside.table.features.adventures.feature import whole_adventure
from tableside.table.features.adventures.owning import Adventures
from tableside.table.features.archives import importing, redaction
from tableside.table.features.archives.lines import FORMAT, Header, with_checksum
from tableside.table.features.consent.feature import proposals
from tableside.table.features.preparation.prepared import decode
from tests.support.adventures import sample
from tests.support.archives import packed
from tests.support.heists import loading
from tests.support.sitting import Sitting, log_of
from tests.table.preparation.test_drafting import draft_of, logged, seated

WORDS = ("zebra", "aardvark")


def exported(sitting, name="Ann"):
    """The entries in plain text, and what is sealed."""
    person = sitting.person(name)
    redaction.require_exportable(sitting.table, person)
    redactor = redaction.Redactor(sitting.table, person, lambda: iter(sitting.entries))
    list(redactor.prepare())
    return [redactor(entry) for entry in sitting.entries], redactor.sealed()


def plain(sitting):
    """Times, keys and invitations aside."""
    entries, _ = exported(sitting)
    return [encode(replace(x, at=0, table=[y.tag_name() for y in x.table])) for x in entries]


def moved(sitting, name="Ann"):
    """The table on another server, and what is sealed. It looks and reads the same."""
    entries, sealed = exported(sitting, name)
    there = Sitting(sitting.game.key)
    there.table = importing.unpack(packed(log_of(sitting.table, entries)), FEATURES).table
    assert view_for(there.table, None, None) == view_for(sitting.table, None, None)
    assert there.table.story[: len(sitting.table.story)] == sitting.table.story
    assert Adventures.of(there.table).met == Adventures.of(sitting.table).met
    return there, sealed


def unseal(sitting, sealed):
    for person, body in sealed:
        sitting.land(redaction.restored(sitting.table, person, body))


def take_back(sitting, name):
    sitting.request(name, "take_back")
    for asked in proposals(sitting.table):
        other = "Ann" if name == "Gina" else "Gina"
        sitting.request(other, "answer", proposal=asked.id, agree=True)
    assert not proposals(sitting.table)


def heists(word):
    sitting = seated()
    logged(sitting, "Gina", e.HeistWritten(Heist(word, challenges=(Challenge(word),))))
    logged(sitting, "Gina", e.HeistRevised(notes=word, challenges=(Challenge(word * 2), 0)))
    heist = {"name": "The Mint", "xp": len(word), "notes": word, "challenges": [{"name": word}]}
    sitting.move("Gina", loading(heist))
    sitting.move("Gina", {"type": "brief", "source": "written"})
    take_back(sitting, "Gina")
    sitting.move("Gina", {"type": "brief", "source": "written"})
    sitting.move("Gina", {"type": "write_challenge", "number": 2, "challenge": {"name": word * 2}})
    sitting.move("Gina", {"type": "end_heist", "won": False})
    return sitting


def scenes(word):
    sitting = seated("deeds")
    extras = ("calm", "calm") if word == WORDS[0] else ("heroic", "calm")
    plan = ScenePlan("Hold the dam", word, word, "heroic", extras, 3, (Trouble(1, word, word),))
    deal = plan.uses(None)[0].move
    for end in (lambda: take_back(sitting, "Gina"), lambda: sitting.move("Gina", "abandon")):
        gina = sitting.person("Gina")
        sitting.land(
            moves.person_move(Asking(sitting.table, gina, Message("x"), sitting.chance), deal)
        )
        end()
    return sitting


def own_adventure(game, word):
    """Gina's own, after its first scene. The word is in all that was never told."""
    sitting = seated(game)
    adventure = sample(game)
    first, *others = adventure.scenes
    adventure = replace(
        adventure,
        scenes=(replace(first, notes=word), *(replace(x, title=word, notes=word) for x in others)),
        cast=tuple(replace(role, motive=word) for role in adventure.cast),
        endings=tuple(replace(ending, text=word) for ending in adventure.endings),
    )
    sitting.request("Gina", "start_adventure", text=write_document(game, adventure))
    return through_a_scene(sitting)


def through_a_scene(sitting):
    played = plot_of(sitting.table.state).scenes_played
    for _ in sitting.play_on(600, boldness=0):
        if plot_of(sitting.table.state).scenes_played > played:
            return sitting
    raise AssertionError("The scene never ended.")


def updated_adventure(game, word):
    """The word came only with an update, which also put the scenes in another order."""
    sitting = own_adventure(game, WORDS[1])
    old = plot_of(sitting.table.state).adventure
    new = replace(old, scenes=tuple(replace(x, notes=word) for x in reversed(old.scenes)))
    sitting.request("Gina", "update_adventure", text=write_document(game, new))
    return through_a_scene(sitting)


TABLES = {
    "heists": heists,
    "scenes": scenes,
    "legs": lambda word: own_adventure("bastard", word),
    "adventure": lambda word: own_adventure("deeds", word),
    "updated legs": lambda word: updated_adventure("bastard", word),
    "updated adventure": lambda word: updated_adventure("deeds", word),
}


@pytest.mark.parametrize("kind", TABLES)
def test_tables_that_differ_only_in_secrets_give_the_host_the_same_log(kind):
    table, twin = map(TABLES[kind], WORDS)
    assert WORDS[0].encode() in b"".join(map(encode, table.entries))
    assert plain(table) == plain(twin)


@pytest.mark.parametrize("kind", TABLES)
def test_the_table_moves_whole_and_plays_on(kind):
    sitting = TABLES[kind](WORDS[0])
    there, sealed = moved(sitting)
    unseal(there, sealed)
    assert plot_of(there.table.state) == plot_of(sitting.table.state)
    there.play(60)


@pytest.mark.parametrize("kind", TABLES)
def test_a_gm_who_exports_keeps_their_own_log(kind):
    sitting = TABLES[kind](WORDS[0])
    assert exported(sitting, "Gina") == (sitting.entries, [])


@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_play_says_that_it_waits_for_a_sealed_adventure(game):
    there, sealed = moved(own_adventure(game, WORDS[0]))
    assert "Waiting for Gina to unseal" in status_line(there.table, [], 1)[0]
    with pytest.raises(Refusal, match="Waiting for Gina to unseal"):
        there.move("Ann", {"type": "follow", "lead": plot_of(there.table.state).leads[0].scene})
    [(_, body)] = sealed
    assert redaction.restored(there.table, there.person("Ann"), body) is None
    assert redaction.restored(there.table, there.person("Gina"), body[:-9]) is None
    there.request("Ann", "start_adventure", key=next(iter(adventures_of(there.game))))
    assert redaction.restored(there.table, there.person("Gina"), body) is None
    through_a_scene(there)


@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_a_sealed_adventure_is_updated_only_once_it_is_unsealed(game):
    sitting = own_adventure(game, WORDS[0])
    new = plot_of(own_adventure(game, WORDS[1]).table.state).adventure
    there, sealed = moved(sitting)
    with pytest.raises(Refusal, match="must be unsealed"):
        there.request("Gina", "update_adventure", text=write_document(game, new))
    unseal(there, sealed)
    there.request("Gina", "update_adventure", text=write_document(game, new))
    assert plot_of(there.table.state).adventure == new


def test_a_draft_in_an_old_log_comes_back_for_its_writer():
    sitting = seated()
    logged(sitting, "Gina", e.HeistWritten(Heist("zebra")))
    there, sealed = moved(sitting)
    assert draft_of(there, "Gina") is None
    unseal(there, sealed)
    assert draft_of(there, "Gina") == Heist("zebra")


def test_an_old_draft_that_comes_back_after_a_new_one_is_kept_ready():
    sitting = seated()
    logged(sitting, "Gina", e.HeistWritten(Heist("zebra")))
    there, [(gina, body)] = moved(sitting)
    there.move("Gina", {"type": "outline_heist", "name": "The Bank"})
    [row] = redaction.restored(there.table, gina, body).blobs
    assert (row.bucket, row.owner) == ("prepared", gina)
    assert decode(row.body).read(there.game).heist == Heist("zebra")


def test_a_host_who_takes_the_seat_exports_only_the_heist_in_play():
    sitting = heists("zebra")
    sitting.move("Gina", {"type": "brief", "source": "bundled"})
    with pytest.raises(Refusal, match="A secret is in play"):
        exported(sitting)
    sitting.request("Ann", "hand_seat", number=0, to=sitting.person("Ann"))
    assert b"zebra" not in b"".join(plain(sitting))
    assert moved(sitting)[0].table.state.heist == sitting.table.state.heist


@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_a_gms_own_adventure_is_not_read_ahead_from_their_seat(game):
    sitting = own_adventure(game, "zebra")
    gina, ann = sitting.person("Gina"), sitting.person("Ann")
    sitting.request("Ann", "start_adventure", key=next(iter(adventures_of(sitting.game))))
    take_back(sitting, "Ann")
    sitting.request("Ann", "hand_seat", number=0, to=ann)
    assert "zebra" not in repr(view_for(sitting.table, ann, 0))
    assert whole_adventure(sitting.table, ann) is None
    assert "zebra" in repr(whole_adventure(sitting.table, gina))
    assert whole_adventure(replace(sitting.table, unproven=gina), gina) is None


@pytest.mark.parametrize("game", ["deeds", "bastard", "capes"])
def test_the_host_exports_between_an_adventures_scenes_and_after_it(game):
    sitting = Sitting(game, bots=2, standing_orders=True)
    sitting.request("Ann", "start_adventure", key=next(iter(adventures_of(sitting.game))))
    while not plot_of(sitting.table.state).ending:
        there, sealed = moved(through_a_scene(sitting))
        assert (there.table.state, sealed) == (sitting.table.state, [])


@pytest.mark.parametrize("redacted", [True, False])
def test_a_take_back_does_not_bring_back_a_scene_whose_secrets_were_left_behind(redacted):
    sitting = scenes("zebra")
    entries = exported(sitting)[0] if redacted else sitting.entries
    header = Header(FORMAT, "deeds", len(entries), redacted=redacted)
    sitting.table = importing.unpack(b"".join(with_checksum(header, entries, ())), FEATURES).table
    if redacted:
        with pytest.raises(Refusal, match="no such move"):
            take_back(sitting, "Gina")
    else:
        take_back(sitting, "Gina")
        assert "zebra" in repr(sitting.table.state)
