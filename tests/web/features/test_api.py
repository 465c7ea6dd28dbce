import json
import re

import pytest

from tests.support.server import Server
from tests.web.visitors import in_round_one, say


def test_a_new_table_gives_its_id_the_hosts_token_and_a_private_link(server):
    response = server.http.post("/api/tables", json={"game": "deeds", "name": "Ann", "bots": 3})
    made = response.json()
    assert response.status_code == 201
    assert made["url"] == f"{server.url}/t/{made['id']}/seat/{made['token']}"


def test_with_bots_the_host_is_a_player_among_them_under_a_bot_gm(server):
    view = server.table("deeds", bots=3).view()
    assert view["seat"] == 1
    assert [seat["holder"] for seat in view["table"]["seats"]] == [None, 1, None, None, None]


def test_the_first_move_on_offer_finishes_a_scene_and_the_version_only_grows(server):
    ann = server.table("deeds", bots=3)
    for _ in range(7):
        before = ann.view()["version"]
        assert before < ann.move()["version"] <= ann.view()["version"]
    assert ann.view()["view"]["board"]["scene"]["outcome"] in ("won", "lost")


def test_a_move_that_the_rules_refuse_is_a_409_with_the_reason_and_changes_nothing(server):
    _, ann, _ = in_round_one(server)
    before = ann.view()
    response = ann.post(move={"type": "tally"})
    assert (response.status_code, response.json()) == (
        409,
        {"reason": "Only the GM tallies a scene."},
    )
    assert ann.view() == before


def test_real_dice_are_asked_for_and_the_same_id_comes_again_with_them(server):
    ann, roll = server.table("deeds", bots=0), {"type": "roll_hero"}
    assert ann.post(id="1", move=roll, faces=[]).json()["roll"] == {"dice": 8, "sides": 6}
    ann.move(roll, id="1", faces=[1] * 8)
    assert ann.view()["story"][-1]["real_dice"]


@pytest.mark.parametrize("authorization", [None, "Bearer", "Bearer wrong", "Basic {}", "{}"])
def test_a_wrong_token_neither_sees_nor_moves_nor_deletes(server, authorization):
    ann = server.table("deeds")
    headers = {"Authorization": authorization.format(ann.token)} if authorization else {}
    message = {"id": "1", "request": say("Hello")}
    responses = [
        server.http.get(ann.path, headers=headers),
        server.http.post(f"{ann.path}/moves", json=message, headers=headers),
        server.http.delete(ann.path, headers=headers),
    ]
    assert [response.status_code for response in responses] == [403] * 3
    assert ann.view()["version"] == 1


def test_a_token_opens_only_its_own_table(server):
    ann, other = server.table("deeds"), server.table("deeds")
    assert server.http.get(other.path, headers=ann.headers).status_code == 403


def test_a_view_holds_no_token_and_no_invitation(server):
    gina, ann, _ = in_round_one(server)
    view = json.dumps(ann.view())
    assert [s for s in (gina.token, ann.token, gina.welcome["invitation"]) if s in view] == []


def test_since_gives_only_the_story_that_is_new(server):
    ann = server.table("deeds")
    seen = ann.request("say", text="One")["version"]
    ann.request("say", text="Two")
    view = server.http.get(ann.path, params={"since": seen}, headers=ann.headers).json()
    assert [passage["chat"] for passage in view["story"]] == ["Two"]


def test_only_the_host_deletes_a_table(server):
    gina, ann, _ = in_round_one(server)
    assert server.http.delete(ann.path, headers=ann.headers).status_code == 409
    assert server.http.delete(gina.path, headers=gina.headers).status_code == 204
    assert ann.post(request=say("Hello?")).status_code == 404


def test_openapi_describes_the_routes_and_every_reference_in_it_resolves(server):
    response = server.http.get("/openapi.json")
    paths, schemas = response.json()["paths"], response.json()["components"]["schemas"]
    assert "201" in paths["/api/tables"]["post"]["responses"]
    assert paths["/api/tables/{id}"]["get"]["security"] == [{"token": []}]
    assert "409" in paths["/api/tables/{id}/moves"]["post"]["responses"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= set(schemas)
    assert set(schemas["SeatView"]["properties"]) == set(server.table("deeds").view())


def test_a_server_with_a_password_and_a_move_rate_holds_to_them(tmp_path):
    with Server(tmp_path / "tables.db", "--password", "sesame", "--move-rate", "2") as server:
        wish = {"game": "deeds", "name": "Ann", "password": "guess"}
        assert server.http.post("/api/tables", json=wish).status_code == 403
        ann = server.table("deeds", password="sesame")
        bo = ann.invite("Bo")
        # Five is over the limit even if a new minute starts part of the way through.
        assert {ann.post(request=say("Hi")).status_code for _ in range(5)} == {200, 429}
        assert bo.post(request=say("Hi")).status_code == 200


def test_ids_that_differ_only_in_spacing_are_different_ids(server):
    ann = server.table("deeds")
    first, second = (ann.post(id=typed, request=say("Hello")).json() for typed in ("a b", "a  b"))
    assert second["version"] == first["version"] + 1


def test_a_program_can_renew_the_invitation_and_correct_a_number(server):
    gina = server.table("bastard", "Gina")
    gina.request("renew_invitation")
    gina.welcome |= server.http.get(f"{gina.path}/invitation", headers=gina.headers).json()
    gina.invite("Ann")
    dial = server.http.get(f"{gina.path}/dials", headers=gina.headers).json()[0]
    gina.request("correct", key=dial["key"], value=2)
    assert gina.view()["view"]["board"]["threat"] == 2
