from playwright.sync_api import expect

from tests.browser.pages import picture, press


def test_the_lab_draws_its_answer(server, device):
    for name, desktop in (("phone", False), ("desktop", True)):
        page = device(f"{server.url}/lab/deeds", desktop)
        press(page, "Work it out")
        expect(page.locator(".answer")).to_contain_text("99.65%")
        expect(page.get_by_role("img", name="Chart")).to_be_visible()
        picture(page, f"lab-{name}")


def test_the_odds_follow_the_choice_and_a_hint_gives_its_reason(server, device):
    gina = server.table("bastard", "Gina")
    ann = gina.invite("Ann")
    ann.move("grinder human grunt Moll trait=tough free_brawn=0")
    gina.move({"type": "open_session"})
    ann.move("opening")
    gina.move("task locks 3")
    page = device(ann.url)
    expect(page.locator("#move output")).to_have_text("Chance: 24%, before Luck or owing.")
    page.get_by_role("radio", name="1", exact=True).check()
    expect(page.locator("#move output")).to_contain_text("Chance: 0%")
    press(page, "Hint")
    expect(page.locator("#hint")).to_contain_text("Try “bet 3”. With 3 dice from you")
    picture(page, "hint")
