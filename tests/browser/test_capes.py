from playwright.sync_api import expect

from tests.browser.pages import button, host_table, in_story, join, my_move, picture, press, settle


def use_real_dice(page):
    page.evaluate("localStorage.setItem('dice', 'true')")


def throw(page, trait, face):
    button(page, trait).click()
    page.locator("#real-dice input").fill(str(face))
    page.keyboard.press("Enter")
    press(page, f"Accept the {face}")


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
    picture(first, "capes-react")
    throw(first, "Flash flood", 2)

    press(first, "Blue on 1")
    press(second, "Red on 1")
    press(first, "blue 1 on conflict 1")
    throw(first, "Lightning on demand", 6)
    press(first, "Stake or split")
    press(first, "Stake 2 Debt")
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
    picture(first, "capes-resolve")
    press(first, "Resolve it")
    in_story(second, "gains an Inspiration of 3")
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
    press(page, "red 1 on conflict 6")
    page.locator("#die-sheet .trait:visible").first.click()
    settle(page)
    expect(button(page, "Accept the")).to_be_in_viewport()
