"""A published site, played with its host gone and the network cut."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventure_file
from tests.browser import engines
from tests.browser.pages import (
    PHONE,
    button,
    connected,
    open_menu,
    picture,
    play_on,
    play_solo,
    show,
)
from tests.support.games import BUNDLED
from tests.support.published import READY, hosted
from tests.support.server import tableside

pytestmark = [pytest.mark.timeout(600), pytest.mark.xdist_group("published")]
MOST_TAPS = 400


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("Publishing needs npm.")
    folder = tmp_path_factory.mktemp("host") / "my games"
    own = folder.with_name("own.toml")
    text = adventure_file(find_game("deeds"), "low-water").read_text("utf-8")
    own.write_text(text.replace('name = "Low Water"', 'name = "High <Water>"'), "utf-8")
    done = tableside("publish", folder, "--adventure", own)
    assert done.returncode == 0, done.stderr
    return folder


class Visitor:
    """One browser, which has been to the site once."""

    def __init__(self, context, url):
        self.context, self.url, self.problems = context, url, []

    @contextmanager
    def tab(self, path=""):
        with self.context.new_page() as page:
            page.on("pageerror", lambda error: self.problems.append(str(error)))
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(self.url + path)
            yield page


def framed(page):
    page.wait_for_function(READY, timeout=240_000)
    assert len(page.frames) == 2, page.locator("#shell-notice").inner_text()
    return page.frames[1]


def version(frame):
    connected(frame)
    return frame.locator("body").get_attribute("data-version")


@pytest.fixture(scope="module")
def visitor(chromium, site):
    with chromium.new_context(viewport=PHONE, reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        context.add_init_script(
            "window.TAP_PAUSE = 0; try { localStorage.pace ??= 'instant' } catch {}"
        )
        with hosted(site) as url:
            asked = []
            context.on("request", lambda request: asked.append(request.url))
            visitor = Visitor(context, url)
            with visitor.tab() as page:
                # This is the static front page: the tap waits for Python.
                page.get_by_role("link", name="Play it").click()
                picture(page, "published-loading")
                expect(framed(page).locator("h1")).to_have_text("High <Water>")
            assert [each for each in asked if not each.startswith(url)] == []
        context.set_offline(True)
        yield visitor
        assert visitor.problems == []


@pytest.fixture(scope="module")
def page(visitor):
    with visitor.tab() as page:
        yield page


def at_front(page):
    frame = framed(page)
    frame.goto(page.url.partition("#")[0] + "play/")
    return frame


@pytest.mark.parametrize("game", BUNDLED)
def test_an_adventure_is_played_to_its_end(page, game):
    frame = at_front(page)
    expect(frame.get_by_text("Play with friends", exact=True)).to_have_count(0)
    frame.goto(f"{frame.url}solo/{game}")
    frame.get_by_label("Your name").fill("Ann")
    button(frame, "Start").click()
    connected(frame)
    for _ in range(MOST_TAPS):
        if frame.locator(".finale").is_visible():
            break
        play_on(frame)
    ending = frame.locator(".finale h2").inner_text()
    picture(page, f"published-{game}")
    table = frame.url
    show(frame, "sheets")
    expect(frame.get_by_role("button", name="Use a photo")).to_have_count(0)
    assert ending.replace("'", "&#39;") in frame.evaluate(
        "async (url) => (await fetch(url)).text()", f"{table}/chronicle"
    )
    expect(at_front(page).get_by_role("heading", name="Your characters")).to_be_visible()


def test_someone_who_has_played_never_sees_the_newcomers_page(page):
    framed(page).goto(page.url.partition("#")[0] + "play/")
    page.reload(wait_until="domcontentloaded")
    assert page.get_by_role("link", name="Play it").is_hidden()


def test_archives_move_both_ways_and_a_second_tab_loses_nothing(visitor, page, server, device):
    frame = at_front(page)
    frame.get_by_role("link", name="Play it").click()
    frame.get_by_label("Your name").fill("Ann")
    button(frame, "Start").click()
    connected(frame)
    for _ in range(3):
        play_on(frame)
    moves = version(frame)

    with visitor.tab(page.url.removeprefix(visitor.url)) as second:
        assert version(framed(second)) == moves
        expect(page.locator("#shell-notice")).to_contain_text("another tab")
        play_on(second.frames[1])
        moves = version(second.frames[1])
    button(page, "Play here instead").click()
    page.wait_for_function(
        "!document.querySelector('#shell-notice span').textContent.includes('tab')"
    )
    frame = framed(page)
    assert version(frame) == moves

    served = device(server.url)
    imported(served, exported(page, frame))
    served.get_by_role("link", name="table").last.click()
    connected(served)
    expect(served.locator(".stage h1")).to_have_text("High <Water>")

    served = device(server.url)
    play_solo(served, "deeds", "Low Water")
    frame = at_front(page)
    imported(frame, exported(served, served))
    expect(frame.locator(".stage h1")).to_have_text("Low Water", timeout=60_000)
    connected(frame)
    play_on(frame)


def exported(page, frame):
    open_menu(frame, "")
    frame.locator("#menu [data-sheet=files]").click()
    with page.expect_download() as download:
        frame.get_by_role("link", name="Export an archive").click()
    return download.value.path()


def imported(frame, path):
    frame.get_by_text("Import a table from an archive").click()
    frame.get_by_label("The archive").set_input_files(path)
    button(frame, "Import").click()


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_a_few_moves_in_other_browsers(site, engine):
    with hosted(site) as url, engine() as driver:
        phone = engines.Phone(driver)
        driver.get(f"{url}#/solo/deeds")
        phone.until(lambda: driver.execute_script(f"return {READY}"), "It never started")
        assert phone.shown("iframe"), phone.text("#shell-notice")
        driver.switch_to.frame(phone.find("iframe"))
        phone.find("[name=name]").send_keys("Ann")
        phone.tap("button.primary")
        driver.switch_to.default_content()  # WebKit's driver loses a frame that navigates.
        phone.until(lambda: "#/t/" in driver.current_url, "No table was made")
        driver.switch_to.frame(phone.find("iframe"))
        phone.make_moves(3)
