"""A password, and a browser that is let in on someone else's word."""

from playwright.sync_api import expect

from tests.browser.pages import button, connected, from_menu, in_story, picture, press

PASSWORD = "amber otter lamp"


def test_a_password_is_offered_once_and_opens_what_an_approval_does_not(server, device):
    gina = server.table("deeds", "Gina")
    bo, invitation = (
        gina.invite("Bo"),
        f"{server.url}/t/{gina.id}/join/{gina.welcome['invitation']}",
    )
    old = device(bo.url)
    connected(old)
    gina.request("whisper", to="Bo", text="The butler is lying")
    expect(old.locator("#password-offer")).to_be_visible()
    picture(old, "password-offer")
    press(old, "Set a password")
    old.get_by_label("Choose a password").fill(PASSWORD)
    picture(old, "place")
    press(old, "Save the password")
    expect(old.get_by_text("You have a password")).to_be_visible()
    expect(old.locator("#password-offer")).to_have_count(0)
    assert "otter" not in old.evaluate("JSON.stringify([localStorage, sessionStorage])")
    old.keyboard.press("Escape")

    new = device(invitation)
    button(new, "That's me: Bo").click()
    expect(new.locator("#word")).to_be_visible()
    gina.request("answer_return", id=gina.view()["returning"][0]["id"], let_in=True)
    expect(new.locator("#unproven")).to_be_visible()
    expect(new.locator("#story")).not_to_contain_text("butler")
    expect(button(old, "Shut it out")).to_be_visible()
    picture(old, "let-in")
    assert "Bo cannot host" in gina.post(request={"type": "pass_hosting", "person": 2}).text

    picture(new, "unproven")
    press(new, "Not now")
    expect(new.locator("#unproven")).to_be_hidden()
    new.reload()
    connected(new)
    expect(new.locator("#unproven")).to_be_hidden()
    from_menu(new, "Your place and password")
    picture(new, "prove")
    for typed in ("a guess", PASSWORD):
        new.get_by_label("Your password").fill(typed)
        button(new, "Prove that it is me").click()
        if typed != PASSWORD:
            expect(new.get_by_role("alert")).to_contain_text("not your password")
    in_story(new, "The butler is lying")
    expect(button(old, "Shut it out")).to_have_count(0)

    third = device(invitation, desktop=True)
    third.get_by_text("I have a password").click()
    third.get_by_label("Who are you?").select_option("Bo")
    third.get_by_label("Your password").fill(PASSWORD)
    picture(third, "come-back")
    button(third, "Come back").click()
    in_story(third, "The butler is lying")


def test_a_cancelled_link_is_told_and_can_object(server, device):
    gina = server.table("capes", "Gina")
    old = device(gina.invite("Bo").url)
    connected(old)
    gina.request("new_link", person=2)
    old.reload()
    picture(old, "cancelled")
    button(old, "I did not ask for this").click()
    expect(old.get_by_role("status")).to_contain_text("stay closed")
