"""Two tables that differ only in a secret look the same, to the byte, to whoever lacks it."""

import re
from contextlib import closing
from io import BytesIO

import msgspec
import pytest

from tableside.kit.chance import Chance
from tableside.kit.refusal import Refusal
from tableside.paper.chronicle import chronicle
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow
from tableside.table.core.tokens import screen_code
from tableside.table.core.views import seat_view, waits_for
from tableside.table.features.advice.hints import hint
from tableside.table.features.alerts.reviewing import review
from tableside.table.features.archives import importing
from tableside.table.features.narrator.prompt import messages
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.games.cases import TWINS
from tests.support.archives import packed
from tests.support.pictures import photo, upload
from tests.support.replays import replay
from tests.support.server import Client
from tests.support.sitting import Sitting, log_of


def refusals(table, seat, moves):
    for move in moves:
        try:
            table.game.decide(table.state, seat, move, Chance(0))
        except Refusal as refusal:
            yield str(refusal)


def received(table, entries, person, probes):
    view = seat_view(table, person)
    return (
        msgspec.json.encode(view),
        Screen(Drawn(table.game, web_features()), person).update(table),
        list(table.game.correctable(view.view)),
        list(table.game.describe(view.view)),
        table.game.documents(view.view),
        chronicle(log_of(table, entries), "html"),
        Screen(Drawn(table.game, web_features()), person).update(
            replay(table, entries, table.version - 3).table
        ),
        hint(table, person) if waits_for(table, person) else None,
        list(refusals(table, view.seat, probes)) if person else [],
    )


@pytest.mark.parametrize("key", TWINS)
def test_ann_and_a_spectator_cannot_tell_twin_tables_apart(key):
    sitting, differed = Sitting.of_people(key, 3, seed=5), 0
    if key == "deeds":
        for name in ("Ann", "Bo", "Cy"):
            sitting.move(name)
        sitting.move(
            "Gina", {"type": "frame", "goal": "Hold on", "extras": ["heroic", "dastardly"]}
        )
    for _ in sitting.play_on(70, 0.2):
        entries = TWINS[key](sitting)
        table, twin = (
            sitting.table,
            follow(empty_table(sitting.table.id, sitting.game, FEATURES), entries),
        )
        differed += twin.state != table.state
        probes = [
            move for person in table.roster.people for move in seat_view(table, person.id).moves
        ]
        for first in (1, table.version - 5):
            sent = messages(table, [], first, table.version)
            assert sent == messages(twin, [], first, table.version)
            assert sent or first > 1
        for person in (sitting.person("Ann"), None):
            assert received(twin, entries, person, probes) == received(
                table, sitting.entries, person, probes
            )
    assert differed > 30


PLANS = {
    "deeds": lambda word: {"type": "scene", "goal": f"Catch {word}", "mood": "heroic"},
    "capes": lambda word: {"type": "conflict", "text": f"Catch {word}"},
    "bastard": lambda word: {
        "type": "heist",
        "heist": {"name": word, "challenges": [{"name": word}]},
    },
}


def after_a_scene(key):
    """Ann is the host, so that she can export, and Cy has stood up to watch."""
    sitting = Sitting.of_people(key, 3, seed=5)
    for count, _ in enumerate(sitting.play_on(200, 0.2)):
        if count > 15 and not sitting.game.keeps_secret(sitting.table.state, []):
            break
    if sitting.game.gm_title:
        sitting.request("Gina", "pass_hosting", person=sitting.person("Ann"))
    else:
        sitting.join("Gina")
    sitting.request("Cy", "stand")
    return packed(log_of(sitting.table, sitting.entries))


def seated(server, database, archive):
    with importing.opened(BytesIO(archive), FEATURES, by_operator=True) as arrived:
        database.append([arrived.append])
    table = arrived.table
    return {
        table.roster.name(person): Client(server, {"id": table.id, "token": token, "url": ""})
        for person, token in arrived.tokens.items()
    }


def keep_secrets(key, people, word, colour, whisperer, hearer):
    gina, bo = people["Gina"], people["Bo"]
    # With no GM, Gina is one more player, and the host starts sessions.
    hidden, starter = ("me", people["Ann"]) if key == "capes" else ("gm", gina)
    for writer, readers in ((gina, hidden), (bo, hidden), (bo, "me")):
        note = {"title": word, "text": f"The docks hide {word}.", "kind": "person"}
        number = writer.request("write_note", readers=readers, **note)["version"]
        upload(writer, photo(colour=colour), note=number)
    gina.request("write_note", title=f"Find {word}", kind="thread", readers=hidden)
    gina.request("prepare", plan=PLANS[key](word))
    seq = people[whisperer].request("whisper", to=hearer, text=f"The docks: {word}")["version"]
    people[whisperer].request("edit_words", seq=seq, text=f"No, the docks: {word}")
    seq = bo.request("narrate", text=f"I am {word}, of the docks.")["version"]
    bo.request("withdraw_words", seq=seq)
    bo.request("narrate", text="We ask at the docks about [[Marzipan]].")
    starter.request("start_session")


def fetched(server, database, person, since):
    """Everything that a person can get of a table, with its ids and times blanked."""
    table, page = history.load(database, person.id, FEATURES), f"/t/{person.id}"
    named, numbers = b"Marzipan".hex(), range(since, table.version + 1)
    pages = ["", "/chronicle", "/replay", "/archive", "/prepared", "/opening/1"]
    pages += [f"/notebook/mentions/{named}", "/pictures/gallery.css", f"/replay?at={numbers[-3]}"]
    sheets = ["notebook", f"notebook/named/{named}", "prepared", "previously", "pictures"]
    sheets += ["voices", "whisper", "away/1"]
    for number in numbers:
        pages.append(f"/pictures/{number}")
        sheets += [f"notebook/note/{number}", f"words/{number}"]
    paths = [page + each for each in pages] + [f"{page}/sheets/{each}" for each in sheets]
    paths += [person.path + each for each in ("", "/notes", "/prepared", "/previously")]
    headers = {"Cookie": f"seat_{person.id}={person.token}", "Origin": server.url, **person.headers}
    got = {path: server.http.get(path, headers=headers) for path in paths}
    for words in ("docks", "Marzipan"):
        search = f"{page}/notebook/search"
        got[words] = server.http.post(search, data={"words": words}, headers=headers)
    viewers = (person.view()["you"], None)
    got["voice"] = person.post(request={"type": "narrate", "text": "Hi", "voice": "Marzipan"})
    texts = {key: f"{answer.status_code} {answer.text}" for key, answer in got.items()}
    # What is sealed is random, so only its length can be compared.
    sealed = r'("shelf":"(?:sealed|lock)".*"body":)"(.*)"'
    texts[f"{page}/archive"] = re.sub(
        sealed, lambda m: f"{m[1]}{len(m[2])}", texts[f"{page}/archive"]
    )
    texts["frames"] = str(
        [Screen(Drawn(table.game, web_features()), each).update(table) for each in viewers]
    )
    texts["alerts"] = str(review(table, 0, (), {each.id for each in table.roster.people}, {}, 60))
    ids = "|".join(map(re.escape, (table.id, table.invitation, screen_code(table))))
    varying = re.compile(rf"{ids}|\b\d{{10}}\b|[0-9a-f]{{64}}")
    return {varying.sub("", key): varying.sub("", text) for key, text in texts.items()}


@pytest.mark.parametrize("game", PLANS)
def test_the_host_and_a_spectator_cannot_tell_twin_notebooks_apart(server, game):
    archive = after_a_scene(game)
    with closing(open_database(str(server.db))) as database:
        one, other = seated(server, database, archive), seated(server, database, archive)
        since = one["Ann"].view()["version"] + 1
        keep_secrets(game, one, "Marzipan", "red", "Bo", "Gina")
        keep_secrets(game, other, "A quite different matter", "blue", "Gina", "Bo")
        seen = {
            name: [fetched(server, database, each[name], since) for each in (one, other)]
            for name in ("Ann", "Cy", "Gina")
        }
    for name in ("Ann", "Cy"):
        first, second = seen[name]
        for key in first:
            assert first[key] == second[key], f"{name} can tell by {key}"
    # Each way in is a real one, since it does show Gina what is hers.
    first, second = seen["Gina"]
    telling = " ".join(key for key in first if first[key] != second[key])
    ways = ("/notes", "/pictures/", "/prepared", "/voices", "/away/", "/words/", "docks", "frames")
    assert [way for way in ways if way not in telling] == ["/voices"] * (game == "capes")
    for key in ("/t//archive", "/t//sheets/previously", "/api/tables//previously", "docks"):
        assert seen["Ann"][0][key].startswith("200"), key
