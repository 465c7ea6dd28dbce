from playwright.sync_api import expect

from tests.browser.pages import (
    answer,
    button,
    connected,
    controls_on,
    host_table,
    in_story,
    join,
    my_move,
    picture,
    press,
    settle,
    show,
    something_else,
    type_faces,
    use_real_dice,
)
from tests.games.capes.playing import character


def other(page, *names):
    """A move that is behind “Something else…”."""
    something_else(page)
    for name in names:
        page.locator("#move, .sheet[open]").get_by_role("button", name=name).first.click()
        settle(page)


def throw(page, die, trait, face):
    other(page, *filter(None, [die]))
    button(page, trait).click()
    expect(page.locator("#real-dice")).to_contain_text(f"uses “{trait}” to roll")
    type_faces(page, str(face))
    answer(page, f"Accept the {face}")


def build(page, name):
    my_move(page, "bring in a character")
    press(page, "Make a character")
    page.get_by_label("Name", exact=True).fill(name)
    picture(page, "capes-builder-1")
    press(page, "Next")
    page.get_by_label("What are they good at?").select_option(label="Storm")
    page.get_by_label("What are they like?").select_option(label="Rookie")
    picture(page, "capes-builder-2")
    press(page, "Next")
    page.get_by_label("Someone they care about, by name").fill("Old Tam")
    picture(page, "capes-builder-3")
    press(page, "Play them")
    expect(page.locator(".sheet[open]")).to_have_count(0)


def test_a_conflict_from_introduction_to_payout(server, device):
    ann, invitation = host_table(device, server, "capes", "Ann")
    bo = join(device, invitation, "Bo", desktop=True)
    answer(ann, "Scenes of your own")
    in_story(ann, "is drawn as the first Starter")
    first, second = (ann, bo) if "Your move" in ann.locator("#status").inner_text() else (bo, ann)
    first.get_by_label("The scene, in a few words").fill("A tram with no brakes")
    picture(first, "capes-frame")
    press(first, "Frame it")
    for page, name in ((first, "Gale"), (second, "Squall")):
        use_real_dice(page)
        build(page, name)
    expect(bo.locator("#sheets")).to_contain_text("Cares about Old Tam")

    press(first, "New conflict")
    first.get_by_label("What is it about?").fill("Gale saves the tram")
    press(first, "Put it on the table")
    my_move(second, "take an action")
    throw(second, "red 1 on conflict 1", "Awed", 3)
    expect(first.locator("[data-question]")).to_contain_text("Blue is losing, 1 to 3")
    picture(first, "capes-react")
    throw(first, "", "Flash flood", 2)

    my_move(first, "claim")
    answer(first, "on Blue")
    my_move(second, "claim")
    answer(second, "on Red")
    my_move(first, "take an action")
    throw(first, "blue 1 on conflict 1", "Lightning on demand", 6)
    other(first, "Stake or split", "Stake 2")
    expect(first.locator(".sheet[open]")).to_have_count(0)
    answer(first, "Splits your 6 into 3 and 3")
    expect(second.locator("#stakes .blue.leading .die")).to_have_count(2)
    expect(second.locator("#stakes")).to_contain_text("Blue has 2 Debt staked")
    answer(first, "Leave it at that")
    my_move(second, "take an action")
    picture(ann, "capes-phone")
    picture(bo, "capes-desktop")
    other(second, "Pass")
    my_move(first, "resolve")
    something_else(first)
    expect(first.locator(".gains output")).to_contain_text("Inspirations: rank 3")
    first.get_by_text("Pair the dice differently").click()
    for die in first.get_by_label("Your 3 meets").all():
        die.select_option("nothing")
    expect(first.locator(".gains output")).to_contain_text("Pair each die")
    die.select_option(index=1)
    press(first, "Resolve it")
    in_story(second, "gains a rank 3 Inspiration")
    expect(second.locator("#story .die.paired")).to_have_count(2)
    in_story(second, "stake pays")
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
    watching = device(seats[view["waiting_on"][0]["seat"] % 7].url)
    connected(watching)
    picture(page, "capes-six")
    press(page, "5 more in play")
    expect(page.locator(".index-card")).to_have_count(6)
    picture(page, "capes-six-board")
    show(page, "play")
    something_else(page)
    picture(page, "capes-six-else")
    assert min(each["least"] for each in controls_on(page)) > 43.5
    press(page, "red 1 on conflict 6")
    page.locator(".sheet[open] .trait").first.click()
    expect(button(page, "Accept the")).to_be_in_viewport()
    sixth = ann.view()["view"]["board"]["scene"]["conflicts"][5]["text"]
    expect(watching.locator(".tug > b")).to_have_text(sixth)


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

    show(arc, "sheets")
    arc.get_by_label("This never happens").fill("A villain reforms")
    arc.locator("#amend-code button").click()
    in_story(bane, "Added to the Comics Code: A villain reforms")
    arc.locator("#character-1 > summary").click()
    press(arc, "Change their ties")
    arc.get_by_label("What do they fear?").fill("moths")
    press(arc, "Save")
    expect(arc.locator("#character-1")).to_contain_text("Fears moths")
    press(arc, "Name an Exemplar")
    arc.get_by_label("The Goal that always").fill("Bane comes home")
    press(arc, "Name them")
    show(arc, "play")
    other(arc, "Add Arc's Love conflict")

    something_else(arc)
    arc.locator(".reach > .quiet").click()
    press(arc, "Blue must not win")
    expect(arc.locator("#held")).to_contain_text("1 of the 2 votes needed")
    picture(bane, "capes-vote")
    answer(bane, "Agree")
    use_real_dice(arc)
    expect(arc.locator("#stakes")).to_contain_text("Blue can only gloat")
    throw(arc, "blue 1 on conflict 1", "Shy", 6)
    my_move(bane, "take an action")
    other(bane, "Pass")
    my_move(arc, "claim")
    answer(arc, "only gloat")
    for page, what in ((bane, "claim"), (arc, "take an action"), (bane, "take an action")):
        my_move(page, what)
        other(page, "Pass")
    my_move(arc, "gloat")
    answer(arc, "Turn 1 die to 1")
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
    other(page, "Add a character", "Cog")
    in_story(page, "plays Cog")
    expect(page.locator(".sheet[open]")).to_have_count(0)
    show(page, "sheets")
    page.get_by_role("heading", name="Cog").click()
    press(page, "Edit")
    page.get_by_label("Name", exact=True).fill("Gear")
    press(page, "Save")
    in_story(page, "Cog is now called Gear")
    expect(page.locator(".sheet[open]")).to_have_count(0)
