"""Getting back in, and playing on a network that blocks sockets."""

from playwright.sync_api import expect

from tests.browser.pages import button, connected, in_story, press, something_else


def test_a_player_is_let_back_in_with_a_tap(server, device):
    gina = server.table("deeds", "Gina")
    gina.invite("Ann")
    host = device(gina.url)
    phone = device(f"{server.url}/t/{gina.id}/join/{gina.welcome['invitation']}")
    button(phone, "That's me: Ann").click()
    word = phone.locator("#word").inner_text()
    phone.reload()
    expect(host.locator("#notices")).to_contain_text(word)
    press(host, "Let them in")
    in_story(phone, "back in, on another browser")


def test_play_goes_on_without_a_socket_and_returns_to_it(server, device):
    ann = server.table("deeds", bots=2)
    page, blocked = device("about:blank"), [True]
    page.route_web_socket("**/live*", lambda socket: blocked[0] or socket.connect_to_server())
    page.goto(ann.url)
    connected(page)
    expect(page.locator("#detour")).to_be_visible()
    something_else(page)

    # The first answer is lost on its way back, so the page sends the message again.
    page.route("**/live/send*", lambda route: route.fetch() and route.abort(), times=1)
    page.locator("#narration").fill("A shape on the skyline.")
    press(page, "Tell")
    in_story(page, "A shape on the skyline.")
    blocked[0] = False
    expect(page.locator("#detour")).to_be_hidden()
    ann.request("say", text="Back on the socket")
    in_story(page, "Back on the socket")
    assert [each.get("narration") for each in ann.view()["story"]].count(
        "A shape on the skyline."
    ) == 1
