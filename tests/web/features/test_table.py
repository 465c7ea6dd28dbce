"""The pages, as a browser with no script uses them."""

import re

import pytest

from tests.web.visitors import Browser, browser_line, in_round_one, words

SOLO = {"name": "Player", "bots": "3", "role": "player", "title": "Solo game"}


def invitation(client):
    return f"/t/{client.id}/join/{client.welcome['invitation']}"


def cards(page):
    return re.findall(r'name="card" value="(\w+)"', page.text)


def test_play_solo_is_three_forms_from_a_hand_and_a_fourth_plays_a_card(server):
    browser = Browser(server)
    table = browser.post("/new/deeds", SOLO).url.path
    browser.post(table, {"_move": "roll_hero"})
    assert 'class="answer"' in browser.post(table, {"_move": "ready"}).text
    hand = cards(browser.get(f"{table}?open=move"))
    assert len(hand) == 5
    browser.post(table, {"_move": "play", "card": hand[0], "round": "1"})
    assert cards(browser.get(f"{table}?open=move")) == hand[1:]


def test_a_friend_follows_the_invitation_to_a_seat(server):
    gina, friend = server.table("deeds", "Gina"), Browser(server)
    assert invitation(gina) in Browser(server, gina).sheet(gina.id, "invite")
    assert "Gina invites you" in friend.get(invitation(gina)).text
    assert "Your move: make a hero." in friend.post(invitation(gina), {"name": "Ann"}).text


def test_an_invitation_used_again_in_the_same_browser_leads_back_to_the_same_seat(server):
    gina, friend = server.table("deeds", "Gina"), Browser(server)
    friend.post(invitation(gina), {"name": "Ann"})
    assert friend.get(invitation(gina)).url.path == f"/t/{gina.id}"
    for name in ("Ann", "Annie"):
        assert friend.post(invitation(gina), {"name": name}).url.path == f"/t/{gina.id}"
    assert [person["name"] for person in gina.view()["table"]["people"]] == ["Gina", "Ann"]


def test_a_refused_arrival_says_why_and_keeps_the_name(server):
    page = Browser(server).post(invitation(server.table("deeds", "Gina")), {"name": "GINA"})
    assert page.status_code == 409
    assert "is taken here" in page.text
    assert 'value="GINA"' in page.text


def test_a_refused_new_table_says_why_and_keeps_what_was_typed(server):
    form = {"name": " ", "title": "Thursdays", "options.turn_order": "seats"}
    page = Browser(server).post("/new/deeds", form)
    assert page.status_code == 400
    assert "Type a name" in page.text
    assert 'value="Thursdays"' in page.text
    assert 'value="seats" selected' in page.text


def test_the_builders_form_makes_a_hero_and_the_gms_form_frames_a_scene(server):
    gina = server.table("deeds", "Gina")
    browser = Browser(server, gina.invite("Ann"))
    form = {"_move": "bring_hero", "hero.name": "Moth", "hero.paragon": "physical"}
    builder = browser.sheet(gina.id, "builder")
    rows = re.findall(r'name="(hero\.traits\.\d)\.category" value="(\w+)"', builder)
    for row, category in rows:
        score = "6" if category == "origin" else "2"
        form |= {f"{row}.category": category, f"{row}.name": "Odd", f"{row}.score": score}
    assert "Ann plays Moth" in browser.post(f"/t/{gina.id}", form).text
    scene = {"goal": "Hold on", "seats[]": ["", "1"], "extras[]": ["", ""], "target": ""}
    page = Browser(server, gina).post(f"/t/{gina.id}", {"_move": "frame"} | scene)
    assert "Dealt in: Moth. Goal: 2 Progress." in page.text


def test_a_refused_form_says_why(server):
    _, ann, _ = in_round_one(server)
    page = Browser(server, ann).post(f"/t/{ann.id}", {"_move": "tally"})
    assert (page.status_code, "Only the GM tallies a scene." in page.text) == (409, True)


def test_a_private_link_is_traded_for_a_cookie_that_scripts_cannot_read(server):
    ann = server.table("deeds")
    page = Browser(server, ann).page
    cookie = page.history[0].headers["set-cookie"].lower()
    assert page.url.path == f"/t/{ann.id}"
    assert ("httponly" in cookie, "samesite=lax" in cookie, "secure;" in f"{cookie};") == (
        True, True, False,
    )  # fmt: skip
    assert ann.token not in page.text + server.log


@pytest.mark.parametrize(
    "path", ["", "/seat/no", "/join/no", "/sheets/invite", "/sheets/correction"]
)
def test_a_browser_with_no_place_at_a_table_sees_none_of_it(server, path):
    ann = server.table("deeds", title="Thursdays")
    page = Browser(server).get(f"/t/{ann.id}{path}")
    assert (page.status_code, "Thursdays" in page.text) == (403, False)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_form_posted_from_another_site_changes_nothing(server, origin):
    ann = server.table("deeds")
    browser = Browser(server, ann)
    for path, form in [
        ("/new/deeds", SOLO),
        (invitation(ann), {"name": "Eve"}),
        (f"/t/{ann.id}", {"_request": "pause"}),
        (f"/t/{ann.id}/delete", {}),
    ]:
        assert browser.post(path, form, origin).status_code == 403
    assert ann.view()["version"] == 1


def test_a_host_who_renews_their_own_link_stays_at_the_table(server):
    ann = server.table("deeds")
    browser = Browser(server, ann)
    page = browser.post(f"/t/{ann.id}", {"_request": "new_link", "person": "1"})
    link = re.search(r'readonly value="([^"]+)"', page.text)[1]
    assert browser.get(f"/t/{ann.id}").status_code == 200
    assert [Browser(server).get(url).status_code for url in (link, ann.url)] == [200, 403]


def test_every_file_that_a_page_names_is_served(server):
    files = re.findall(r'"(/static/[^"]+)"', Browser(server, server.table("deeds")).page.text)
    assert {server.http.get(path).status_code for path in files} == {200}


def listed(browser):
    """A table where the browser has a character is on that character's card, above the others."""
    page = browser.get("/").text
    cards = re.findall(r'<li class="(\w*)">\s*<a href="/t/(\w+)"', page)
    return [card[::-1] for card in cards] + re.findall(
        r'<li><a href="/t/(\w+)" class="(\w*)"', page
    )


def test_the_front_page_lists_this_browsers_tables_with_those_waiting_on_it_first(server):
    (gina, _, _), (_, ann, _) = in_round_one(server), in_round_one(server)
    browser = Browser(server, gina)
    browser.get(ann.url)
    assert listed(browser) == [(ann.id, "due"), (gina.id, "")]
    assert listed(Browser(server)) == []


def test_the_front_page_drops_a_table_that_is_deleted_and_says_which_removed_you(server):
    mine, (gina, ann, _) = server.table("deeds"), in_round_one(server)
    browser = Browser(server, mine)
    browser.get(ann.url)
    browser.post(f"/t/{mine.id}/delete")
    gina.request("remove", person=2)
    assert listed(browser) == [(ann.id, "")]
    assert "You are no longer at this table." in browser.get("/").text


def test_names_in_any_script_reach_the_page_whole(server):
    names, gina = ["Ælin", "Грюк", "李", "O'Neil", "🦸"], server.table("deeds", "Gina")
    for name in names:
        Browser(server).post(invitation(gina), {"name": name})
    page = words(Browser(server, gina).page)
    assert [name for name in names if f"{name} takes a seat." not in page] == []


def test_markup_stays_text_wherever_it_is_typed(server):
    markup = '"><img src=x>{{7*7}}'
    gina = server.table("deeds", markup, title=markup)
    ann = gina.invite(f"A{markup}")
    ann.move()
    hero = ann.view()["view"]["board"]["members"][0]["hero"]
    hero["traits"][0] |= {"name": markup, "detail": markup}
    ann.move({"type": "bring_hero", "hero": hero | {"name": markup, "description": markup}})
    gina.move({"type": "frame", "goal": markup, "success": markup}, narration=markup)
    gina.move()
    ann.request("say", text=markup)
    ann.request("leave_out", subject=markup)
    ann.request("claim_hosting")
    browser = Browser(server, ann)
    pages = [browser.page, browser.get("/"), Browser(server, gina).page]
    pages.append(Browser(server).get(invitation(gina)))
    with browser_line(ann, query="?open=board+sheets+strip+menu") as anns:
        sent = "".join([*anns.update()["panels"].values(), *anns.update()["story"]])
    for html in [*(page.text for page in pages), sent]:
        assert "<img src=x>" not in html
        assert "&gt;&lt;img src=x&gt;{{7*7}}" in html
    assert "script-src 'self';" in browser.page.headers["content-security-policy"]


def test_chat_that_copies_a_game_event_is_shown_as_chat(server):
    _, ann, bo = in_round_one(server)
    ann.move()
    event = ann.view()["story"][-1]["lines"][0]["text"]
    bo.request("say", text=f"Look\n{event}")
    with browser_line(ann) as anns:
        passage = anns.update()["story"][-1]
    assert re.search(r'<p class="chat".*<bdi translate="no">Bo</bdi> says.*<q>Look', passage)
    assert 'class="line' not in passage


def test_opening_someone_elses_private_link_asks_first(server):
    ann = server.table("deeds")
    browser, bo = Browser(server, ann), ann.invite("Bo")
    assert "This is Bo's private link" in words(browser.get(bo.url))
    assert browser.cookies[f"seat_{ann.id}"] == ann.token
    browser.get(f"{bo.url}?swap=yes")
    assert browser.cookies[f"seat_{ann.id}"] == bo.token


def test_someone_whose_seat_is_lent_is_not_sent_to_look_for_a_free_one(server):
    gina = server.table("deeds", "Gina")
    ann, wes = gina.invite("Ann"), gina.invite("Wes", "watcher")
    ann.request("hand_seat", number=1, to=None)
    lender, watcher = (Browser(server, each).page.text for each in (ann, wes))
    assert ("Take it back" in lender, "a free seat" in lender) == (True, False)
    assert "a free seat" in watcher


def test_a_friend_who_is_sent_the_address_bar_is_told_to_ask_for_the_invitation(server):
    page = Browser(server).get(f"/t/{server.table('deeds').id}", headers={"accept": "text/html"})
    assert page.text.index("not an invitation") < page.text.index("Came from an alert")


def test_a_take_back_asks_first_if_it_would_pass_over_words_that_were_just_told(server):
    _, ann, _ = in_round_one(server)
    ann.move()
    assert "leaves the words" not in Browser(server, ann).page.text
    ann.request("narrate", text="And then I bow.")
    assert "leaves the words" in Browser(server, ann).page.text


def test_whoever_asks_to_take_back_is_told_who_has_not_answered(server):
    gina, ann, bo = in_round_one(server)
    ann.move()
    bo.move()
    ann.request("take_back")
    assert "No answer yet from Gina or Bo." in Browser(server, ann).page.text
    gina.request("answer", proposal=ann.view()["table"]["proposals"][0]["id"], agree=True)
    assert "No answer yet from Bo." in Browser(server, ann).page.text


def test_someone_with_two_seats_is_not_told_that_they_play_for_themselves(server):
    gina = server.table("deeds", "Gina")
    ann = gina.invite("Ann")
    gina.request("hand_seat", number=0, to=ann.view()["you"])
    page = Browser(server, ann).get(f"/t/{ann.id}?seat=0").text
    assert ("In your own seat, you must" in page, "also play for Ann" in page) == (True, False)
