import pytest

from tableside.games import find_game
from tableside.games.adventures import read_adventure
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint
from tableside.table.features.preparation.feature import MOST_PLANS
from tests.support.sitting import Sitting

TROUBLES = [
    {"card": n, "text": f"Sluice {n} bursts.", "success": f"Held {n}.", "failure": f"Lost {n}."}
    for n in range(1, 6)
]
DAM = {"type": "scene", "goal": "Hold the dam", "mood": "heroic", "target": 3, "problems": TROUBLES}
VAULT = {"type": "heist", "heist": {"name": "The vault", "challenges": [{"name": "The door"}]}}
PIER = {"type": "setting", "text": "The pier at dusk"}
CRATE = {"type": "conflict", "text": "Seize the crate"}


def prepare(person, plan, **more):
    return person.request("prepare", plan=plan, **more)["version"]


def listed(person):
    return person.server.http.get(f"{person.path}/prepared", headers=person.headers).json()


def numbers(person):
    return [each["number"] for each in listed(person)]


def page(person, path):
    cookie = {"Cookie": f"seat_{person.id}={person.token}"}
    return person.server.http.get(f"/t/{person.id}/{path}", headers=cookie)


def refusal(person, type, **fields):
    response = person.post(request={"type": type, **fields})
    assert response.status_code in (400, 409)
    return response.json()["reason"]


def running(server, game):
    return server.table(game, "Gil", role="gm", bots=2)


def test_a_scene_starts_with_its_problems_and_outlasts_a_take_back(server):
    gm = running(server, "deeds")
    number = prepare(gm, DAM)
    assert "Hold the dam" not in str(gm.view())
    gm.request("start_prepared", number=number)
    assert "Hold the dam" in str(gm.view()["story"])
    assert "Finish or abandon" in refusal(gm, "start_prepared", number=number)
    assert "Finish or abandon" in page(gm, "sheets/prepared").text
    gm.request("take_back")
    assert numbers(gm) == [number]
    gm.request("start_prepared", number=number)
    for _ in range(5):
        gm.move()
    story = str(gm.view()["story"])
    for n in range(1, 6):
        assert f"Sluice {n} bursts." in story
        assert f"Held {n}." in story or f"Lost {n}." in story


def test_only_the_gm_reads_them_and_they_stay_with_the_person(server):
    gm = server.table("deeds", "Gil")
    ann = gm.invite("Ann")
    number = prepare(gm, DAM)
    assert listed(ann) == []
    assert refusal(ann, "start_prepared", number=number) == "Only the GM prepares."
    assert "dam" not in page(ann, "sheets/prepared").text + page(ann, "prepared").text
    gm.request("hand_seat", number=0, to=ann.view()["you"])
    assert (numbers(gm), numbers(ann)) == ([number], [])
    assert "Hold the dam" in page(gm, "sheets/prepared").text
    assert "Sluice 1" in page(gm, "prepared").text
    assert refusal(gm, "start_prepared", number=number) == "Only the GM prepares."
    assert "dam" not in page(ann, "sheets/prepared").text


def test_a_prepared_scenes_stakes_are_told_only_as_they_come_true(server):
    gm = running(server, "deeds")
    watcher = gm.invite("Wes", "watcher")
    stakes = {"success": "{Party} keep the town dry.", "failure": "The town drowns."}
    number = prepare(gm, DAM | stakes | {"goal": "Hold the dam with {party}", "target": -80})
    gm.request("start_prepared", number=number)
    for _ in range(6):
        assert "The town" not in (seen := str(watcher.view())) and "town dry" not in seen
        gm.move()
    seen = watcher.view()
    names = " and ".join(each["hero"]["name"] for each in seen["view"]["board"]["members"])
    told = [line["text"] for passage in seen["story"] for line in passage.get("lines", ())]
    assert f"{names[0].upper()}{names[1:]} keep the town dry." in told
    assert f"Scene 1: Hold the dam with {names}" in told
    assert "drowns" not in str(seen)


def test_a_capes_players_ideas_are_their_own_even_in_the_hosts_archive(server):
    host = server.table("capes")
    bo = host.invite("Bo")
    prepare(host, PIER)
    number = prepare(bo, CRATE)
    assert [each["plan"] for each in listed(host)] == [PIER]
    assert refusal(host, "delete_prepared", number=number) == "That is no longer prepared."
    archive = page(host, "archive")
    assert archive.status_code == 200
    lines = archive.content
    assert b"crate" not in lines
    assert lines.count(b'"shelf":"prepared"') == 1


def test_a_capes_conflict_costs_what_its_button_says(server):
    ann = server.table("capes", bots=1)
    number = prepare(ann, CRATE)
    assert refusal(ann, "start_prepared", number=number)
    while "'s action" not in page(ann, "sheets/prepared").json()["html"].replace("&#39;", "'"):
        ann.move()
    late = refusal(ann, "start_prepared", number=number, use="Bring it in for a Story Token")
    assert "moved on" in late
    ann.request("start_prepared", number=number)
    assert "Seize the crate" in str(ann.view()["story"])


def test_a_heist_goes_through_the_editor_and_is_briefed(server):
    gm = running(server, "bastard")
    number = prepare(gm, VAULT)
    gm.request("start_prepared", number=number, use="Edit")
    gm.move({"type": "outline_heist", "name": "The crypt"})
    gm.request("prepare", from_editor=True, number=number)
    gm.request("prepare", text=page(gm, "files/heist").text)
    assert [each["plan"]["heist"]["name"] for each in listed(gm)] == ["The crypt"] * 2
    gm.request("start_prepared", number=number)
    assert "The crypt" in str(gm.view()["story"])


def test_plans_are_edited_ordered_deleted_and_limited(server):
    ann = server.table("capes")
    first, second, third = (prepare(ann, plan) for plan in (PIER, CRATE, CRATE))
    ann.request("move_prepared", number=third, before=first)
    prepare(ann, CRATE, number=first)
    assert numbers(ann) == [third, first, second]
    ann.request("delete_prepared", number=third)
    assert [each["plan"] for each in listed(ann)] == [CRATE, CRATE]
    assert "Say where" in refusal(ann, "prepare", plan=PIER | {"text": " "})
    for _ in range(MOST_PLANS - 2):
        prepare(ann, PIER)
    assert str(MOST_PLANS) in refusal(ann, "prepare", plan=PIER)
    assert "holds 16 scenes" in page(ann, "prepared").text


@pytest.mark.parametrize(
    ("game", "plans", "scenes"),
    [
        (
            "deeds",
            [DAM, DAM | {"problems": TROUBLES[3:]}, {"type": "scene", "goal": "Go " * 60}],
            3,
        ),
        ("bastard", [VAULT, VAULT], 2),
        ("capes", [PIER, CRATE, CRATE | {"kind": "event"}, PIER], 2),
    ],
)
def test_the_adventure_file_is_sound_and_plays_to_an_ending(server, game, plans, scenes):
    host = server.table(game)
    for plan in plans:
        prepare(host, plan)
    file = page(host, "prepared")
    endings = [ending.name for ending in read_adventure(find_game(game), file.content).endings]
    sitting = Sitting(game, seed=1, bots=3, standing_orders=True)
    sitting.request("Ann", "start_adventure", text=file.text)
    while not (plot := plot_of(sitting.table.state)).ending:
        sitting.move("Ann", hint(sitting.table, 1).move)
    assert plot.scenes_played == scenes
    assert plot.ending.name in endings
