"""Private things, as a table moves from server to server by its host's archives."""

import asyncio
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest
from msgspec import to_builtins

from tableside.games import find_game
from tableside.kit import Chance
from tableside.kit.files import write_document
from tableside.kit.reading import read
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import tokens
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Arrival, buckets_of
from tableside.table.core.runtime import InlineStore, Runtime, at_once
from tableside.table.core.views import story_since
from tableside.table.features.archives import exporting, importing
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.notebook.notes import notes_on
from tableside.table.features.proof import proving
from tableside.table.features.returning.coming_back import ComingBack
from tests.format1.release import unpacked
from tests.support import clock as clocks
from tests.support.pictures import fetch, upload

clock = clocks.clock
GINA, ANN, BO = 1, 2, 3


class Campaign:
    """Gina hosts. `links` has each person's latest token, and `first` those that they began with."""

    def __init__(self, database, run):
        self.database, self.run = database, run
        self.lobby = Lobby(Runtime(FEATURES, InlineStore(database), Chance(0), at_once))
        self.room, token = run(open_table(self.lobby, NewTable("deeds", "Gina")))
        self.links = {GINA: token}
        for person, name in ((ANN, "Ann"), (BO, "Bo")):
            arrival = Arrival(self.room.table.invitation, name)
            self.links[person] = run(self.room.admit(arrival)).token
        self.first = dict(self.links)

    def ask(self, person, type, **fields):
        message = {"id": tokens.new_token(), "request": {"type": type, **fields}}
        sent = self.room.send(self.links[person], read(FEATURES.message_type, message))
        return self.run(sent).version

    def move(self):
        archive = b"".join(exporting.export(self.database, self.room.table, GINA))
        arrived = importing.unpack(archive, FEATURES)
        self.database.append([arrived.append])
        self.room, self.links = self.run(self.lobby.room(arrived.table.id)), arrived.tokens

    def prove(self, person, typed):
        back = ComingBack(self.lobby.store, at_once)
        self.links[person] = self.run(back.prove(self.room, person, typed))

    def read_with(self, token):
        key = tokens.live_key(self.room.table, tokens.hashed(token))
        table = tokens.seen_with(self.room.table, key)
        notes = notes_on(buckets_of(self.database, table, key.person))
        whispers = (each.chat for each in story_since(table, 0, key.person) if each.between)
        return sorted([*(note.title for note in notes), *filter(None, whispers)])


@pytest.fixture
def campaign(tmp_path, clock):
    with closing(open_database(str(tmp_path / "t.db"))) as database, asyncio.Runner() as runner:
        yield Campaign(database, runner.run)


def test_what_was_withdrawn_between_two_moves_does_not_come_back_for_its_other_reader(campaign):
    campaign.ask(ANN, "whisper", to=BO, text="Kept")
    campaign.ask(ANN, "whisper", to=BO, text="Regretted")
    campaign.move()
    campaign.prove(ANN, campaign.first[ANN])
    campaign.ask(ANN, "withdraw_words", seq=campaign.room.table.asides[-1].seq)
    campaign.move()
    campaign.prove(BO, campaign.first[BO])
    assert campaign.read_with(campaign.links[BO]) == ["Kept"]


def test_a_host_who_waits_on_an_imported_link_reads_nothing_that_is_unsealed_later(campaign, clock):
    campaign.ask(BO, "write_note", title="Diary", readers="me")
    campaign.move()
    clock.now += proving.FULL_WAIT
    key = tokens.hashed(campaign.links[BO])
    waited = campaign.room.commit("x", lambda table, _: proving.after_waiting(table, key))
    campaign.links[BO] = forged = campaign.run(waited).token
    campaign.ask(BO, "set_password", password="the host's own")
    assert campaign.read_with(forged) == []
    campaign.prove(BO, campaign.first[BO])
    assert campaign.read_with(campaign.links[BO]) == ["Diary"]
    with pytest.raises(tokens.Stranger):
        campaign.read_with(forged)
    with pytest.raises(tokens.Stranger):
        campaign.prove(BO, "the host's own")


def test_what_is_written_for_someone_who_has_yet_to_prove_themselves_moves_with_them(campaign):
    campaign.ask(BO, "write_note", title="Diary", readers="me")
    campaign.move()
    campaign.prove(ANN, campaign.first[ANN])
    campaign.ask(ANN, "whisper", to=BO, text="Where are you?")
    issued = campaign.links[BO]
    campaign.move()
    with pytest.raises(tokens.Stranger):
        campaign.prove(BO, issued)
    campaign.prove(BO, campaign.first[BO])
    assert campaign.read_with(campaign.links[BO]) == ["Diary", "Where are you?"]


@pytest.mark.parametrize("by_operator", [False, True])
def test_an_old_archive_from_the_page_proves_only_its_host(by_operator):
    file = BytesIO(unpacked("deeds.tableside"))
    with importing.opened(file, FEATURES, by_operator=by_operator) as arrived:
        table = arrived.table
    proven = {key.person for key in table.keys if key.standing == "proven"}
    assert len(arrived.tokens) > 1
    assert proven == (arrived.tokens.keys() if by_operator else {table.roster.host})


def test_someone_who_is_removed_downloads_their_own_private_things_and_no_others(server):
    gina = server.table("deeds", "Gina")
    bo = gina.invite("Bo")
    gina.request("write_note", title="Plot", readers="me")
    note = bo.request("write_note", title="Diary", text="Dear", readers="me")["version"]
    upload(bo, note=note)
    picture, things = fetch(bo, note).content, f"/t/{bo.id}/seat/{{}}/things"
    assert server.http.get(things.format(bo.token)).status_code == 403
    issued = gina.request("new_link", person=2)["token"]
    gina.request("remove", person=2)
    assert "nothing to download" in server.http.get(things.format(issued)).text
    with ZipFile(BytesIO(server.http.get(things.format(bo.token)).content)) as file:
        assert [file.read(name) for name in file.namelist()] == [b"# Diary\n\nDear\n", picture]


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_a_character_can_be_saved_after_a_removal(server, game):
    gina = server.table(game, "Gina")
    bo, rules = gina.invite("Bo"), find_game(game)
    text = write_document(game, character := rules.random_character(Chance(1)))
    bo.move(to_builtins(rules.bring(character)))
    gina.request("remove", person=2)
    things = server.http.get(f"/t/{bo.id}/seat/{bo.token}/things")
    assert things.text == text


def test_a_hosts_export_ends_a_takeover(server):
    gina = server.table("deeds", "Gina")
    (ann := gina.invite("Ann")).request("claim_hosting")
    assert ann.view()["table"]["proposals"]
    cookie = {"Cookie": f"seat_{gina.id}={gina.token}"}
    assert server.http.get(f"/t/{gina.id}/archive", headers=cookie).status_code == 200
    assert ann.view()["table"]["proposals"] == []
