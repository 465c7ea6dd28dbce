from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    host_table,
    in_story,
    join,
    my_move,
    picture,
    play_solo,
    press,
    settle,
)


def play_a_card(page):
    my_move(page, "play a card")
    page.locator(".hand input").first.check()
    page.locator(".outcomes button:visible").first.click()
    settle(page)


def test_solo_play_holds_five_cards_after_three_clicks(server, device):
    page = device(server.url)
    picture(page, "front")
    play_solo(page, "deeds")
    picture(page, "deeds-start")
    press(page, "Roll me a hero")
    picture(page, "deeds-hero")
    press(page, "Deal me in")
    expect(page.locator(".hand .card")).to_have_count(5)
    page.locator(".hand input").first.check()
    expect(page.locator(".outcomes button:visible").last).to_be_in_viewport()
    picture(page, "deeds-hand")
    for _ in range(5):
        play_a_card(page)
    expect(page.locator(".verdict")).to_be_visible()
    picture(page, "deeds-verdict")
    press(page, "End the session")
    press(page, "Advance my hero")
    picture(page, "deeds-advance")
    press(page, "→ 3")
    expect(button(page, "Advance my hero")).to_be_hidden()


def test_the_hand_holds_still_and_enter_plays_nothing(server, device):
    page = device(server.url)
    page.set_viewport_size({"width": 360, "height": 640})
    play_solo(page, "deeds")
    press(page, "Roll me a hero")
    press(page, "Deal me in")
    my_move(page, "play a card")
    cards = page.locator(".hand input")
    places = [card.bounding_box() for card in cards.all()]
    for number, card in enumerate(cards.all()):
        card.check()
        card.press("Enter")
        settle(page)
        assert [each.bounding_box() for each in cards.all()] == places
        expect(page.locator(".outcomes button:visible").last).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#hand button:enabled:not(:visible)")).to_have_count(0)
        picture(page, f"deeds-card-{number}")


def test_a_small_phone_has_room_for_the_story_and_for_progress(server, device):
    page = device(server.url)
    page.set_viewport_size({"width": 360, "height": 560})
    play_solo(page, "deeds")
    press(page, "Roll me a hero")
    expect(page.locator(".opening li").last).to_be_in_viewport(ratio=0.99)
    press(page, "Deal me in")
    play_a_card(page)
    my_move(page, "play a card")
    expect(page.locator(".trick .portrait")).to_have_count(3)
    for width, height in ((360, 640), (390, 720)):
        page.set_viewport_size({"width": width, "height": height})
        story, deeds = page.get_by_role("log"), page.locator(".deeds-open")
        assert story.bounding_box()["height"] >= 0.2 * height
        assert story.bounding_box()["height"] + deeds.bounding_box()["height"] >= 0.4 * height
    page.set_viewport_size({"width": 360, "height": 560})
    page.locator(".hand input").first.check()
    expect(page.locator(".track")).to_be_in_viewport(ratio=0.99)


def test_a_gm_and_two_players_finish_a_scene(server, device):
    gina, invitation = host_table(device, server, "deeds", "Gina", desktop=True)
    ann, bo = join(device, invitation, "Ann"), join(device, invitation, "Bo", color_scheme="dark")
    press(bo, "Roll me a hero")

    press(ann, "Build my own")
    ann.get_by_label("Name", exact=True).fill("<b>Moth</b>")
    for roll in ann.get_by_role("button", name="Roll a trait").all():
        roll.click()
    press(ann, "Play this hero")
    expect(ann.locator("#builder .refusal")).to_have_text(
        "The scores add up to 16, not 20; add 4 points."
    )
    picture(ann, "deeds-builder")
    ann.get_by_label("Score").first.fill("6")
    press(ann, "Play this hero")
    in_story(gina, "Ann plays <b>Moth</b>.")

    press(gina, "Frame a scene")
    gina.get_by_label("The heroes must").fill("Stop the runaway tram")
    gina.locator(".chip", has_text="Dastardly").click()
    extras = gina.locator("#frame select:visible")
    expect(extras.last).to_have_value("heroic")
    extras.first.select_option("heroic")
    picture(gina, "deeds-framing")
    press(ann, "Edit")
    ann.get_by_label("Description").fill("Drawn to trouble.")
    press(gina, "Deal")
    in_story(gina, "the GM's own mood deck")
    expect(button(ann, "Keep this edit")).to_be_visible()
    picture(ann, "deeds-late-edit")
    press(ann, "Keep this edit")
    for number in range(1, 6):
        gina.locator("#narration").fill(f"Sparks fly at stop {number}. What do you do?")
        press(gina, f"Turn up mood {number}")
        my_move(ann, "play a card")
        ann.locator(".hand input").last.check()
        ann.locator("#narration").fill("I leap onto the ro")
        play_a_card(bo)
        expect(ann.locator("#story .line:is(.good, .bad)")).to_have_count(2 * number - 1)
        # Bo's move has cost Ann neither her words, her card nor her place.
        expect(ann.locator("#narration")).to_have_value("I leap onto the ro")
        expect(ann.locator("#narration")).to_be_focused()
        expect(ann.locator(".hand input").last).to_be_checked()
        if number == 2:
            picture(bo, "deeds-dark")
            picture(gina, "deeds-gm")
        play_a_card(ann)
    press(gina, "Tally the scene")
    for page in (gina, ann, bo):
        expect(page.locator(".verdict")).to_be_visible()
        in_story(page, "I leap onto the ro")
    expect(gina.locator(".hero", has_text="<b>Moth</b>")).to_contain_text("Drawn to trouble.")
    for tab in ("Story", "Sheets", "Table"):
        ann.get_by_role("button", name=tab, exact=True).click()
        picture(ann, f"deeds-tab-{tab}")


def test_an_adventure_is_played_from_its_first_lead_to_an_ending(server, device):
    page = device(server.url)
    play_solo(page, "deeds", "Final Demand")
    press(page, "Roll me a hero")
    for scene in range(4):
        my_move(page, "choose a lead")
        picture(page, f"deeds-leads-{scene}")
        page.locator("#leads button").last.click()
        settle(page)
        expect(page.locator("#story .scene").last).to_be_in_viewport()
        picture(page, f"deeds-scene-{scene}")
        for _ in range(5):
            my_move(page, "play a card")
            page.locator(".deeds-open button").first.click()
            settle(page)
    in_story(page, "opens negotiations with Kit")
    expect(page.locator("#story .ending")).to_have_count(1)
    picture(page, "deeds-ending")


def test_a_gm_finds_the_prepared_scene_filled_in_and_sets_it_aside(server, device):
    gina = device(f"{server.url}/new/deeds")
    gina.get_by_label("Your name").fill("Gina")
    gina.get_by_text("Adventure and difficulty").click()
    gina.get_by_label("Low Water").check()
    gina.get_by_label("Bot players").fill("2")
    press(gina, "Make the table")
    press(gina, "Wait on the reservoir road")
    picture(gina, "deeds-gm-prepared")
    press(gina, "Frame a scene")
    goal = gina.get_by_label("The heroes must")
    expect(goal).to_have_value("Keep the sleepwalkers from the school")
    assert goal.evaluate("(field) => field.scrollHeight <= field.clientHeight")
    expect(button(gina, "Deal")).to_be_in_viewport(ratio=0.99)
    goal.fill("Find a torch")
    gina.get_by_label("Progress needed").fill("64")
    gina.locator(".chip", has_text="Keep it for later").click()
    picture(gina, "deeds-gm-aside")
    press(gina, "Deal")
    in_story(gina, "Scene 1: Find a torch")
    press(gina, "Turn up mood 1")
    expect(gina.locator(".track text")).to_be_in_viewport()
    picture(gina, "deeds-gm-round")
    press(gina, "Send a card back")
    gina.locator(".judged button").first.click()
    in_story(gina, "The GM sends")
