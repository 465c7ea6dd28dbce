from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    connected,
    host_table,
    in_story,
    join,
    my_move,
    picture,
    press,
    settle,
)
from tests.games.capes.playing import character


def use_real_dice(page):
    page.evaluate("localStorage.setItem('dice', 'true')")


def throw(page, trait, face):
    button(page, trait).click()
    expect(page.locator("#real-dice")).to_contain_text(f"uses “{trait}” to roll")
    page.locator("#real-dice input").fill(str(face))
    page.keyboard.press("Enter")
    press(page, f"Accept the {face}")


def claim(page, side):
    press(page, "Claim a side")
    picture(page, "capes-claim")
    press(page, side)


def build(page, name):
    my_move(page, "bring in a character")
    press(page, "Build one")
    page.get_by_label("Name", exact=True).fill(name)
    page.locator("#build").get_by_label("Set").select_option("Storm")
    page.get_by_label("Persona").select_option("Rookie")
    for trait in ("Styles 1", "Styles 2", "Attitudes 1"):
        press(page, f"Strike {trait}")
    expect(page.locator("[data-count]")).to_have_text("12")
    picture(page, "capes-builder")
    press(page, "Play them")
    expect(page.locator(".sheet[open]")).to_have_count(0)


def test_a_conflict_from_introduction_to_payout(server, device):
    ann, invitation = host_table(device, server, "capes", "Ann")
    bo = join(device, invitation, "Bo", desktop=True)
    press(ann, "Start the game")
    in_story(ann, "is drawn as the first Starter")
    first, second = (ann, bo) if "Your move" in ann.locator("#status").inner_text() else (bo, ann)
    press(first, "Frame it")
    for page, name in ((first, "Gale"), (second, "Squall")):
        use_real_dice(page)
        build(page, name)

    press(first, "New conflict")
    first.get_by_label("What is it about?").fill("Gale saves the tram")
    press(first, "Put it on the table")
    my_move(second, "take an action")
    press(second, "red 1 on conflict 1")
    picture(second, "capes-die")
    throw(second, "Awed", 3)
    my_move(first, "react")
    expect(first.locator(".throw")).to_contain_text("Red leads, 3–1")
    picture(first, "capes-react")
    throw(first, "Flash flood", 2)

    claim(first, "Blue: it happens")
    claim(second, "Red: it fails")
    press(first, "blue 1 on conflict 1")
    throw(first, "Lightning on demand", 6)
    press(first, "Stake or split")
    press(first, "Stake 2 Debt")
    expect(first.locator(".sheet[open]")).to_have_count(0)
    press(first, "Stake or split")
    picture(first, "capes-stake")
    press(first, "Split 6 into 3 + 3")
    expect(second.locator(".blue.control .die")).to_have_count(2)
    expect(second.locator(".stake i")).to_have_count(2)
    press(first, "End my turn")
    my_move(second, "take an action")
    picture(ann, "capes-phone")
    picture(bo, "capes-desktop")
    press(second, "Pass")
    my_move(first, "resolve")
    expect(first.locator(".gains output")).to_contain_text("Inspirations: rank 3")
    first.get_by_text("Pair the dice differently").click()
    for die in first.get_by_label("Your 3 meets").all():
        die.select_option("nothing")
    expect(first.locator(".gains output")).to_contain_text("Pair each die")
    die.select_option(index=1)
    picture(first, "capes-resolve")
    press(first, "Resolve it")
    in_story(second, "gains a rank 3 Inspiration")
    expect(second.locator("#story .die.paired")).to_have_count(2)
    in_story(second, "stake pays")
    picture(ann, "capes-payout")
    expect(second.locator("#own")).to_contain_text("2 tokens")
    my_move(second, "frame a scene")


def test_six_conflicts_stay_usable_on_a_phone(server, device):
    ann = server.table("capes")
    seats = [ann, *(ann.invite(name) for name in ("Bo", "Cy", "Di", "Ed", "Flo", "Gus"))]
    while ann.view()["view"]["board"]["conflicts_made"] < 6:
        due = seats[ann.view()["waiting_on"][0]["seat"] - 1]
        moves = due.view()["moves"]
        due.move(next((move for move in moves if move["type"] == "introduce"), moves[0]))
    while (view := ann.view())["waiting_on"][0]["to"] != "take an action":
        seats[view["waiting_on"][0]["seat"] - 1].move()
    page = device(seats[view["waiting_on"][0]["seat"] - 1].url, color_scheme="dark")
    expect(button(page, "New conflict")).to_be_in_viewport()
    picture(page, "capes-six")
    die = button(page, "red 1 on conflict 6")
    other = device(seats[view["waiting_on"][0]["seat"] % 7].url)
    connected(other)
    expect(die).not_to_be_in_viewport()
    press(page, "Show conflict 6")
    expect(die).to_be_in_viewport(ratio=1)
    assert page.get_by_role("log").bounding_box()["height"] >= 0.4 * page.viewport_size["height"]
    die.click()
    page.locator(".sheet[open] .trait").first.click()
    settle(page)
    expect(button(page, "Accept the")).to_be_in_viewport()
    expect(button(other, "red 1 on conflict 6")).to_be_in_viewport(ratio=1)


def test_a_newcomer_among_bots_finishes_a_scene_without_scrolling_for_a_button(server, device):
    ann = server.table("capes", bots=3)
    page = device(ann.url)
    for _ in range(200):
        view = ann.view()
        if view["view"]["board"]["scenes"] > 1:
            break
        expect(page.locator("body")).to_have_attribute("data-version", str(view["version"]))
        primary = page.locator("#choices .primary:visible")
        chosen = primary.first if primary.count() else button(page, "Pass")
        if view["moves"][0]["type"] == "vote":
            chosen = button(page, "End the scene?").or_(chosen).first
        expect(chosen).to_be_in_viewport(ratio=1)
        opens_sheet = chosen.get_attribute("data-sheet")
        chosen.click()
        if opens_sheet:
            page.locator(".sheet[open] form button:enabled").last.click()
        expect(page.locator("body")).not_to_have_attribute("data-version", str(view["version"]))
        settle(page)
    in_story(page, "Scene 1 ends")


def test_an_exemplars_conflict_is_put_under_the_code_by_vote_and_gloated_over(server, device):
    host = server.table("capes")
    seats = [host, host.invite("Bo")]
    host.move()
    if host.view()["waiting_on"][0]["seat"] == 2:
        seats.reverse()
    seats[0].move()
    for seat, member in zip(seats, (character("Arc", {"Love": 1}), character("Bane")), strict=True):
        seat.move({"type": "create", "character": member, "bring": True})
    arc, bane = (device(seat.url) for seat in seats)

    press(arc, "Sheets")
    arc.get_by_label("This never happens").fill("A villain reforms")
    arc.locator("#amend-code button").click()
    in_story(bane, "now forbids: A villain reforms")
    arc.locator("#character-1 > summary").click()
    press(arc, "Name an Exemplar")
    arc.get_by_label("The Goal that always").fill("Bane comes home")
    press(arc, "Name them")
    arc.locator("[data-show=play]").click()
    press(arc, "More moves")
    press(arc, "Add Arc's Love conflict")

    press(arc, "More on conflict 1")
    press(arc, "Blue must not win")
    expect(arc.locator("#choices")).to_contain_text("1 of the 2 votes needed")
    picture(bane, "capes-vote")
    press(bane, "Agree")
    use_real_dice(arc)
    press(arc, "blue 1 on conflict 1")
    throw(arc, "Shy", 6)
    my_move(bane, "take an action")
    press(bane, "Pass")
    claim(arc, "Blue: can only gloat")
    for page, what in ((bane, "claim"), (arc, "take an action"), (bane, "take an action")):
        my_move(page, what)
        press(page, "Pass")
    my_move(arc, "gloat")
    picture(arc, "capes-gloat")
    press(arc, "Turn 1 die to 1")
    expect(arc.locator("#own")).to_contain_text("1 token")


def test_a_further_character_is_brought_in_and_edited_and_each_sheet_closes(server, device):
    ann = server.table("capes", bots=1)
    ann.request("correct", key="tokens 1", value=3)
    for _ in range(50):
        if ann.view()["waiting_on"][0]["to"] == "take an action":
            break
        ann.move()
    page = device(ann.url)
    ann.move({"type": "create", "character": character("Cog")})
    press(page, "More moves")
    press(page, "Add a character")
    press(page, "Cog")
    in_story(page, "plays Cog")
    expect(page.locator(".sheet[open]")).to_have_count(0)
    press(page, "Sheets")
    page.get_by_role("heading", name="Cog").click()
    press(page, "Edit")
    page.get_by_label("Name", exact=True).fill("Gear")
    press(page, "Save")
    in_story(page, "Cog is now called Gear")
    expect(page.locator(".sheet[open]")).to_have_count(0)


def test_an_adventures_conflict_is_played_by_its_deeds(server, device):
    ann = server.table("capes", bots=1, adventure="lost-property", standing_orders=True)
    for _ in range(200):
        choices = {choice["text"]: choice["move"] for choice in ann.view()["choices"]}
        if "Brake, hard" in choices:
            break
        if choices:
            ann.move(choices.get("Let it stand") or next(iter(choices.values())))
    page = device(ann.url)
    expect(page.locator("[data-question]")).to_contain_text("by the lanyard")
    picture(page, "capes-deeds")
    press(page, "Brake, hard")
    in_story(page, "stands on the brake")
    picture(device(ann.url, desktop=True), "capes-deeds-desktop")
