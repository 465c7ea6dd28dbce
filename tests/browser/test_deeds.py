from playwright.sync_api import expect

from tests.browser.axe import audit_both_schemes
from tests.browser.pages import (
    answer,
    button,
    cards_held,
    host_table,
    in_story,
    join,
    my_move,
    picture,
    play_card,
    play_solo,
    press,
    read_on,
    settle,
    show,
)


def play_a_card(page):
    my_move(page, "play a card")
    play_card(page)
    settle(page)


def test_a_hero_is_made_in_three_steps_and_picks_any_card_and_trait_in_two_taps(server, device):
    page = device(server.url)
    page.set_viewport_size({"width": 360, "height": 640})
    play_solo(page, "deeds", "Final Demand")
    press(page, "Make my own")
    page.get_by_label("Name", exact=True).fill("Moth")
    page.get_by_text("What matters to you").click()
    page.get_by_label("Someone you care about").fill("Gran")
    assert audit_both_schemes(page) == []
    press(page, "Play this hero")
    expect(page.locator("#stakes")).to_contain_text("Cares about Gran.")
    answer(page)
    read_on(page)
    expect(cards_held(page)).to_have_count(5)
    picture(page, "deeds-hand")

    page.locator("#held button").last.click()
    cards = page.locator(".hand input")
    expect(cards.last).to_be_checked()
    places = [card.bounding_box() for card in cards.all()]
    for number, card in enumerate(cards.all()):
        card.check()
        card.press("Enter")
        settle(page)
        assert [each.bounding_box() for each in cards.all()] == places
        for way in page.locator(".outcomes button:visible").all():
            expect(way).to_be_in_viewport(ratio=0.99)
        picture(page, f"deeds-card-{number}")
    assert audit_both_schemes(page) == []
    page.locator(".outcomes button:visible").first.click()
    in_story(page, "Moth opens negotiations with Kit")
    expect(cards_held(page)).to_have_count(4)

    show(page, "sheets")
    press(page, "Change my ties")
    page.get_by_role("textbox", name="Something you fear").fill("geese")
    press(page, "Keep them")
    expect(page.locator(".hero", has_text="Gran.")).to_contain_text("Fears geese.")


def test_a_gm_and_two_players_finish_a_scene(server, device):
    gina, invitation = host_table(device, server, "deeds", "Gina", desktop=True)
    ann, bo = join(device, invitation, "Ann"), join(device, invitation, "Bo", color_scheme="dark")
    press(bo, "Roll me a hero")

    press(ann, "Make my own")
    ann.get_by_label("Name", exact=True).fill("<b>Moth</b>")
    ann.get_by_text("What you are good at").click()
    for score in ann.get_by_label("Score").all():
        score.fill("2")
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
    if not ann.get_by_label("Description").is_visible():
        ann.get_by_text("Who you are").click()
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
    press(gina, "End the session")
    answer(bo, "Raise")
    in_story(gina, "raises")
    press(ann, "All changes")
    picture(ann, "deeds-advance")
    press(ann, "→ 3")
    expect(button(ann, "All changes")).to_be_hidden()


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
    outcome = gina.get_by_text("If they win, the adventure tells them")
    expect(outcome).to_be_visible()
    gina.locator(".chip", has_text="Keep it for later").click()
    expect(outcome).to_be_hidden()
    picture(gina, "deeds-gm-aside")
    press(gina, "Deal")
    in_story(gina, "Scene 1: Find a torch")
    press(gina, "Turn up mood 1")
    expect(gina.locator(".track text")).to_be_in_viewport()
    picture(gina, "deeds-gm-round")
    press(gina, "Send a card back")
    gina.locator(".judged button").first.click()
    in_story(gina, "The GM sends")
    expect(gina.locator("#story .undone .playing-card")).to_have_count(1)
    picture(gina, "deeds-gm-sent-back")
