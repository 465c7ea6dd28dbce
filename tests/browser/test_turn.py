"""One picture, one question and a few answers, in every game."""

import re

import pytest
from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tests.browser.axe import audit_both_schemes
from tests.browser.pages import (
    answer,
    connected,
    controls_on,
    from_menu,
    open_menu,
    picture,
    play_on,
    press,
    read_on,
    show,
    something_else,
)
from tests.support.games import BUNDLED
from tests.support.pictures import photo, upload
from tests.web.visitors import Browser, in_round_one

MOST_CONTROLS, LEAST_PIXELS, MOST_TAPS = 14, 44, 400
# As a browser's translation does: each text node gives way to other words, inside elements of its own.
TRANSLATING = """() => {
    const translate = () => {
        const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (walk.nextNode()) found.push(walk.currentNode);
        for (const text of found) {
            if (!/[a-z]/i.test(text.data) || !text.parentElement.translate) continue;
            if (text.parentElement.closest("font, textarea, option")) continue;
            const font = document.createElement("font");
            font.appendChild(document.createElement("font")).textContent = text.data.replace(/[a-z]/gi, "ж");
            text.replaceWith(font);
        }
    };
    translate();
    new MutationObserver(() => setTimeout(translate)).observe(document.body, {childList: true, characterData: true, subtree: true});
}"""


def solo(server, device, key, **options):
    first = next(iter(adventures_of(find_game(key))))
    ann = server.table(key, bots=2, role="player", adventure=first, standing_orders=True)
    page = device(ann.url, **options)
    page.set_viewport_size({"width": 390, "height": 720})
    connected(page)
    return ann, page


def at_a_question(server, device):
    ann, page = solo(server, device, "deeds")
    while not ann.view()["view"].get("hand"):
        play_on(page)
    return ann, page


@pytest.mark.parametrize("key", BUNDLED)
def test_a_whole_adventure_asks_its_questions_with_few_and_large_controls(server, device, key):
    ann, page = solo(server, device, key, paged=True)
    ending, questions, faults = page.locator(".finale"), 0, {}
    for tap in range(MOST_TAPS):
        controls = controls_on(page)
        faults |= {each["name"]: tap for each in controls if round(each["least"]) < LEAST_PIXELS}
        assert len(controls) <= MOST_CONTROLS, [each["name"] for each in controls]
        assert not page.locator("#story .table:visible", has_text="standing order.").count()
        if ending.is_visible():
            break
        if page.locator("#else").is_visible():
            questions += 1
            for part in ("[data-question]", ".answer >> nth=0", "#else", ".stage h1"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        play_on(page)
    expect(ending.locator("h2")).to_have_text(ann.view()["adventure"]["ending"]["name"])
    picture(page, f"{key}-ending")
    assert (faults, questions >= 12) == ({}, True)
    assert audit_both_schemes(page) == []
    read_on(page)
    page.reload()
    connected(page)
    expect(ending).to_be_hidden()


@pytest.mark.parametrize("key", BUNDLED)
def test_play_goes_on_under_a_browsers_translation(server, device, key):
    ann, page = solo(server, device, key, paged=True)
    ann.move()
    page.evaluate(TRANSLATING)
    page.locator("[data-sheet=menu]").click()
    page.locator("#menu [data-show=story] font font").click()
    expect(page.locator("#chat")).to_be_visible()
    page.locator(".view-head button font font").click()
    for _ in range(8):
        read_on(page)
        if page.locator(".answer").count():
            expect(page.locator("[data-question]")).to_contain_text("жж")
            expect(page.locator(".answer")).to_have_count(len(ann.view()["choices"]))
            answer(page)
        else:
            version = ann.move()["version"]
            page.wait_for_function("at => document.body.dataset.version >= at", arg=version)
    assert "ж" not in str(ann.view())
    names = page.locator("#story .cast bdi").all_text_contents()
    assert names and "ж" not in "".join(names)


def test_an_answer_shows_its_card_and_folds_the_others_and_can_be_taken_back(server, device):
    ann, page = at_a_question(server, device)
    question = page.locator("[data-question]").inner_text()
    assert question == ann.view()["question"]
    expect(page.locator("#story").get_by_text(question)).to_be_hidden()
    something_else(page)
    page.locator("#narration").fill("Not for the table.")
    press(page, "Back to the answers")
    page.reload()
    connected(page)
    expect(page.locator(".answer").first).to_be_visible()
    expect(page.locator("#narration")).to_have_value("Not for the table.")
    expect(page.get_by_text("Your words wait here")).to_be_visible()
    answer(page)
    assert "Not for the table" not in str(ann.view()["story"])
    cards = page.locator("#story .playing-card:visible")
    expect(cards).to_have_count(1)
    page.locator("#unfold").click()
    expect(cards).not_to_have_count(1)
    press(page, "Take back my last move")
    expect(page.locator("[data-question]")).to_have_text(question)


def test_words_that_are_set_aside_go_with_no_move_until_they_are_opened(server, device):
    ann, page = solo(server, device, "capes")
    something_else(page)
    page.locator("#narration").fill("Not yet.")
    press(page, "Back to the answers")
    version = ann.view()["version"]
    show(page, "sheets")
    press(page, "Add one at random")
    assert ann.view()["version"] > version and "Not yet." not in str(ann.view()["story"])
    show(page, "play")
    something_else(page)
    show(page, "sheets")
    press(page, "Add one at random")
    assert "Not yet." in str(ann.view()["story"])


def test_what_the_others_did_is_in_order_and_of_this_scene(server, device):
    ann, page = at_a_question(server, device)
    moves = (
        ("Zed", "old"), ("", ""), ("Dev", "1 → 2 · tied 2–2"), ("Liv", "misses"), ("Liv", "+1 Owed"),
        ("Liv", "+1 Owed"),
        ("Dev", "3 → 4 · Red leads 4–3"), ("Dev", "1 → 2"), ("Dev", "passes"),
    )  # fmt: skip
    page.locator("#story").evaluate(
        """(story, moves) => moves.forEach(([name, chip], at) => story.insertAdjacentHTML("beforeend",
            `<article id="p${900 + at}" data-speaker="${name}">` + (name
                ? `<p class="line brief" data-line><i data-chip="${chip}"></i></p>`
                : `<p class="line scene" data-line="">Next</p>`) + "</article>"))""",
        moves,
    )
    ann.request("say", text="Go on")
    expect(page.locator("#unfold")).to_have_text(
        "Meanwhile: Liv +1 Owed (×2) · Dev 1 → 2, 3 → 4, 1 → 2, passes"
    )
    page.locator("#unfold").click()
    expect(page.locator("#unfold")).to_have_text("What the others did")


def test_lessons_come_one_at_a_time_and_stay_dismissed(server, device):
    _, page = at_a_question(server, device)
    lesson, seen = page.locator("#lesson"), []
    while lesson.is_visible():
        seen.append(lesson.locator("p").inner_text())
        press(page, "Got it")
    assert seen == page.locator("#story .lesson").all_text_contents() != []
    page.reload()
    connected(page)
    expect(lesson).to_be_hidden()


def test_a_lesson_for_one_turn_is_not_kept_for_a_later_one(server, device):
    _, page = at_a_question(server, device)
    lessons = page.locator("#story .lesson")
    lessons.evaluate_all("all => all.forEach((each) => each.classList.add('fleeting'))")
    _, *unread = lessons.all_text_contents()
    answer(page)
    assert unread
    assert not page.locator("#lesson").is_visible() or (
        page.locator("#lesson p").inner_text() not in unread
    )


def test_on_a_crowded_phone_nothing_is_drawn_over_anything_else(server, device):
    ann, page = at_a_question(server, device)
    answer(page)
    ann.request("pause")
    page.set_viewport_size({"width": 360, "height": 500})
    expect(page.locator("#paused")).to_be_visible()
    line, tale, menu, stakes = (
        page.locator(each).bounding_box()
        for each in ("#unfold", ".tale", "[data-sheet=menu]", "#stakes")
    )
    picture(page, "crowded")
    assert line["y"] + line["height"] / 2 + 8 <= tale["y"] + tale["height"]
    assert menu["y"] + menu["height"] <= stakes["y"] + 1
    expect(page.locator(".on-stage")).to_be_hidden()
    page.locator("[data-chip]").evaluate_all("all => all.forEach((each) => each.remove())")
    ann.request("resume")
    expect(page.locator("#unfold")).to_have_text("What the others did")


def test_the_board_is_drawn_on_request_and_can_be_kept_open(server, device):
    ann, page = at_a_question(server, device)
    expect(page.locator("#board > *, #sheets > *, #move > *, #seats")).to_have_count(0)
    show(page, "board")
    page.get_by_label("Keep the board open").check()
    show(page, "play")
    page.reload()
    expect(page.locator("#board > *").first).to_be_visible()
    expect(page.locator("[data-question]")).to_be_in_viewport(ratio=0.99)
    open_menu(page)
    here = ann.view()["view"]["plot"]["scene_title"]
    expect(page.locator(".route [aria-current]")).to_contain_text(here)


def test_a_gms_words_are_the_question_and_nothing_new_is_missed(server, device):
    gina, ann, bo = in_round_one(server)
    page = device(ann.url)
    page.set_viewport_size({"width": 360, "height": 640})
    from_menu(page, "Shared screen")
    screen = device(page.locator("#screen input").input_value(), desktop=True)
    page.keyboard.press("Escape")
    gina.request("narrate", text="The tram *slides* back. Who stops it?")
    for each in (page, screen):
        expect(each.locator("[data-question]")).to_have_text("The tram slides back. Who stops it?")

    bo.request("say", text="Not me")
    expect(page.get_by_text("Not me")).to_be_in_viewport()
    page.locator("#open-chat.news").click()
    expect(page.locator("#open-chat.news")).to_have_count(0)
    show(page, "play")

    gina.request("take_back")
    for part in (page.get_by_role("button", name="Agree"), page.locator("[data-question]")):
        expect(part).to_be_in_viewport(ratio=0.99)
    picture(page, "consent")

    upload(gina, photo((800, 400)))
    for each in (page, screen):
        expect(each.locator(".stage img[src*='/pictures/']")).to_be_visible()


def test_the_shared_screen_drops_a_settled_question_and_shows_a_whole_handout(server, device):
    gina, ann, bo = in_round_one(server)
    screen = device(re.search(r'value="(.*?)"', Browser(server, ann).sheet(ann.id, "screen"))[1])
    screen.set_viewport_size({"width": 1280, "height": 800})
    gina.request("narrate", text="Who stops the tram?")
    for player in (ann, bo):
        expect(screen.locator("[data-question]")).to_have_text("Who stops the tram?")
        player.move()
    expect(screen.locator("[data-question]")).to_contain_text("Waiting for Gina")

    number = gina.request("write_note", title="Yard map", text="The drain is on the left.")
    upload(gina, photo((800, 500)), note=number["version"])
    gina.request("reveal_note", number=number["version"])
    for part in (".handout", ".picture img"):
        expect(screen.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(screen.get_by_text("Open in the notebook")).to_be_hidden()
    picture(screen, "handout-on-tv")
