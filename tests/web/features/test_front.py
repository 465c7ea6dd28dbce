import re

from msgspec.structs import replace

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.kit.story.adventures import Adventure, Role, Scene
from tableside.web.core.covers import cover_of
from tests.support.games import BUNDLED
from tests.web.visitors import Browser, words


def page_for(server, path, people):
    cookies = "; ".join(f"seat_{each.id}={each.welcome['token']}" for each in people)
    return server.http.get(path, headers={"Cookie": cookies})


def listed(page):
    return re.findall(r'href="/t/(\w+)"', page.text)


def test_the_front_page_offers_every_adventure(server):
    page = server.http.get("/").text
    for key in BUNDLED:
        for name in adventures_of(find_game(key)):
            assert f'href="/solo/{key}?adventure={name}"' in page


def test_the_latest_tables_are_listed_and_the_rest_are_a_tap_away(server):
    people = [server.table("deeds", bots=1) for _ in range(5)]
    front = page_for(server, "/", people)
    assert listed(front) == [each.id for each in people[:1:-1]]
    assert '<a href="/tables">2 more</a>' in front.text
    assert len(listed(page_for(server, "/tables", people))) == 5


def test_a_row_names_the_character_the_scene_and_the_date(server):
    ann = server.table("deeds", bots=1, adventure="low-water")
    while not (view := ann.view()["view"])["hand"]:
        ann.move()
    hero = next(each["hero"] for each in view["board"]["members"] if each["seat"] == view["seat"])
    row = words(page_for(server, "/tables", [ann]))
    assert hero["name"] in row
    assert view["plot"]["scene_title"] in row
    assert re.search(r"\d+ \w{3} 20\d\d", row)


def test_a_crew_that_ran_the_gasworks_job_is_not_led_into_the_same_story(server):
    ann = server.table("bastard", bots=1)

    def suggested():
        page = page_for(server, "/solo/bastard?new=yes", [ann]).text
        return re.search(r'name="adventure" value="([\w-]+)"[^>]*checked', page)[1] == "ninth-ward"

    assert suggested()
    while not ann.view()["view"]["board"]["job"]:
        ann.move()
    assert not suggested()


def test_a_cover_shows_nobody_who_is_met_only_later():
    guide, traitor = Role("guide", "Wren"), Role("traitor", "Vesper", opponent=True)
    first = Scene(key="a", title="A", lead="Go", look="night moor", cast=("guide",))
    later = Scene(key="b", title="B", lead="On", cast=("traitor",), when=("played:a",))
    adventure = Adventure(name="The Night Train", cast=(guide, traitor), scenes=(first, later))
    cover = cover_of(adventure, "modern")
    assert ("night" in cover.backdrop, cover.look) == (True, guide.figure.look)
    named = replace(adventure, pitch="Vesper must be stopped.")
    assert cover_of(named, "modern").look == traitor.figure.look


def test_play_solo_starts_with_two_companions_and_offers_up_to_three(server):
    for game, offered in (("deeds", "0123"), ("capes", "123")):
        page = server.http.get(f"/solo/{game}").text
        chips = re.findall(r'name="bots" value="(\d)"( checked)?', page)
        assert chips == [(bots, " checked" * (bots == "2")) for bots in offered]


def test_play_solo_offers_a_returning_players_character_unless_they_ask_for_a_new_one(server):
    ann = server.table("deeds", bots=2, role="player", adventure="low-water")
    for _ in range(3):
        ann.move()
    browser = Browser(server, ann)
    assert 'href="/solo/deeds?new=yes">New character' in browser.get("/").text
    pages = [browser.get(f"/solo/deeds{query}").text for query in ("", "?new=yes")]
    assert ["Play solo with" in each for each in pages] == [True, False]
