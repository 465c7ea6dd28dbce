"""Coming back to a table."""

from html import unescape

import pytest

from tableside.games import KEYS
from tableside.games.bastard.rules.harm import Hurt
from tableside.table.core.telling import STORY_KEPT
from tableside.web.features.away.recap import MOST_SHOWN, Recap
from tests.support.sitting import Sitting
from tests.web.visitors import in_round_one


def recap(who, seen):
    headers = {"cookie": f"seat_{who.id}={who.token}", "accept": "application/json"}
    return who.server.http.get(f"/t/{who.id}/sheets/away/{seen}", headers=headers).json()


def test_a_recap_has_only_what_was_missed_and_admits_what_it_leaves_out(server):
    ann = server.table("deeds")
    seen = ann.request("say", text="Before you left")["version"]
    assert recap(ann, seen) == {"reason": "Nothing has happened since you left."}
    ann.request("narrate", text="The <b>bridge</b> falls.")
    html = recap(ann, seen)["html"]
    assert (
        "The &lt;b&gt;bridge" in html and "Before you left" not in html and "more line" not in html
    )
    for number in range(MOST_SHOWN + 1):
        ann.request("say", text=f"Line {number}")
    assert "2 more lines" in recap(ann, seen)["html"]
    for number in range(STORY_KEPT):
        ann.request("say", text=f"Line {number}")
    assert "Much more happened" in recap(ann, seen)["html"]


@pytest.mark.parametrize("key", KEYS)
def test_every_move_made_in_your_name_is_shown_until_you_have_been_told(server, key):
    ann = server.table(key, bots=1, role="player")
    bo = ann.invite("Bo")
    for _ in range(6):
        for client in (ann, bo):
            if client.view()["moves"]:
                client.move()
    ann.request("hand_seat", number=bo.view()["seat"], to=None)
    while len(done := lines_for(bo)) <= MOST_SHOWN:
        ann.move()
    answer = recap(bo, 0)
    lead = unescape(answer["html"]).split('id="asked-of-you"')[0]
    assert answer["is_pressing"] and all(text in lead for text in done)
    assert "Done in your name" not in recap(ann, 1)["html"]
    assert not recap(bo, f"0?told={bo.view()['version']}").get("is_pressing")


def lines_for(client):
    view = client.view()
    theirs = [passage for passage in view["story"] if passage.get("moved_for") == view["you"]]
    return [line["text"] for p in theirs for line in p["lines"] if line.get("tone") != "lesson"]


def test_harm_that_follows_a_move_in_your_name_is_shown_with_it():
    sitting = Sitting.of_people("bastard", 2, 1).play(4, 0)
    gm, seat = sitting.table.roster.name(1), sitting.table.roster.seat(1)
    sitting.request(gm, "hand_seat", number=1, to=None)
    while not any(passage.moved_for == seat.owner for passage in sitting.table.story):
        sitting.play(1, 0)
    while not Hurt.is_open(sitting.view(gm).view):
        sitting.play(1, 0)
    sitting.move(gm, Hurt((1,)))
    told = Recap.of(sitting.table, sitting.table.version, seat.owner).in_your_name
    assert any(each.line.text.endswith(" harm.") for each in told)


def test_your_own_move_is_not_something_that_you_missed(server):
    _, ann, _ = in_round_one(server)
    seen = ann.view()["version"]
    ann.move()
    assert recap(ann, seen) == {"reason": "Nothing has happened since you left."}


@pytest.mark.parametrize("game, adventure", [("capes", "lost-property"), ("deeds", "final-demand")])
def test_between_adventures_the_welcome_asks_for_no_move(server, game, adventure):
    ann = server.table(game, bots=2, role="player", adventure=adventure, standing_orders=True)

    def take_hint():
        ann.move(server.http.get(f"{ann.path}/hint", headers=ann.headers).json()["move"])

    while not ann.view()["adventure"]["ending"]:
        take_hint()
    ann.move(ann.view()["choices"][0]["move"])
    seen = ann.view()["version"]
    ann.request("narrate", text="The night passes.")
    html = recap(ann, seen)["html"]
    assert "The adventure is over." in html and "Your move" not in html
