import re

import pytest

from tests.support.games import BUNDLED
from tests.web.visitors import Browser, in_round_one, words


@pytest.mark.parametrize("key", BUNDLED)
def test_a_character_is_downloaded_edited_and_brought_to_another_table(server, key):
    ann = server.table(key, bots=1)
    while (response := Browser(server, ann).get(f"/t/{ann.id}/files/character")).status_code != 200:
        ann.move()
    edited = re.sub(r'(?m)^name = ".*"', '# Mine now\nNAME = "Грюк 李"', response.text, count=1)
    bo = server.table(key, "Bo")
    if key != "capes":
        bo = bo.invite("Cy")
    bo.request("bring_file", text="\ufeff" + edited.replace("\n", "\r\n"))
    again = Browser(server, bo).get(f"/t/{bo.id}/files/character")
    assert again.text.replace("Грюк 李", "") == re.sub(
        r'(?m)^name = ".*"', 'name = ""', response.text, count=1
    )
    assert again.headers["content-disposition"].endswith(
        "%D0%93%D1%80%D1%8E%D0%BA%20%E6%9D%8E.toml"
    )


def test_a_faulty_file_lists_its_faults_and_changes_nothing(server):
    ann = server.table("bastard", bots=1)
    version = ann.view()["version"]
    refused = ann.post(
        request={"type": "bring_file", "text": 'game = "bastard"\nbreed = "Dwraf"\nbrawn = 9'}
    )
    assert "did you mean “Dwarf”" in refused.json()["reason"]
    assert "brawn: must be from 0 to 5" in refused.json()["reason"]
    assert ann.view()["version"] == version


def test_a_move_can_be_typed_in_chat_after_a_slash(server):
    ann = server.table("deeds", bots=1)
    ann.request("say", text="/HERO -- I land on the roof")
    ann.request("say", text="/// just chat")
    assert [(p.get("narration"), p.get("chat")) for p in ann.view()["story"][-2:]] == [
        ("I land on the roof", None),
        (None, "/// just chat"),
    ]
    assert "play CARD TRAIT" in ann.post(request={"type": "say", "text": "/help"}).json()["reason"]


def test_the_host_exports_only_when_no_secret_is_in_play_and_imports_elsewhere(server):
    gina, ann, _ = in_round_one(server)
    host, path = Browser(server, gina), f"/t/{gina.id}/archive"
    assert "A secret is in play" in words(host.get(path))
    gina.move({"type": "abandon"})
    assert "Only the host" in words(Browser(server, ann).get(path))
    imported = server.http.post("/import", files={"archive": host.get(path).content})
    links = re.findall(r'value="(http[^"]+/seat/[^"]+)"', imported.text)
    assert len(links) == 3
    assert "The scene is abandoned" in Browser(server).get(links[1]).text
    assert (
        "cut short"
        in server.http.post("/import", files={"archive": host.get(path).content[:900]}).text
    )
    server.http.cookies.clear()


def test_a_host_who_is_not_the_skipper_gets_neither_the_heist_nor_an_archive_of_it(server):
    ann = server.table("bastard", bots=1)
    for _ in range(2):
        ann.move()
    browser = Browser(server, ann)
    assert [
        browser.get(f"/t/{ann.id}/{path}").status_code for path in ("files/heist?seat=0", "archive")
    ] == [409, 409]


def test_a_replay_shows_a_past_moment_as_that_seat_saw_it(server):
    gina, ann, bo = in_round_one(server)
    then, hands = ann.view()["version"], [client.view()["view"]["hand"] for client in (ann, bo)]
    gina.move({"type": "abandon"})
    for client, hand in zip((ann, bo, gina), (*hands, []), strict=True):
        page = Browser(server, client).get(f"/t/{ann.id}/replay?at={then}").text
        assert re.findall(r'id="card-(\w+)"', page) == hand


def test_the_page_gives_the_chronicle_and_printed_sheets(server):
    _, ann, _ = in_round_one(server)
    browser = Browser(server, ann)
    assert "### Scene 1" in browser.get(f"/t/{ann.id}/chronicle?format=markdown").text
    for query in ("at=0&paper=letter", "", "reference=true"):
        assert browser.get(f"/t/{ann.id}/sheet?{query}").content.startswith(b"%PDF")


def test_the_chronicle_opens_in_the_page_with_no_private_link_and_downloads_with_none(server):
    _, ann, _ = in_round_one(server)
    browser, path = Browser(server, ann), f"/t/{ann.id}/chronicle"
    story, full, file = (browser.get(path + q) for q in ("", "?mechanics=true", "?format=html"))
    assert ["Round 1 is" in each.text for each in (story, full, file)] == [False, True, True]
    assert ["content-disposition" in each.headers for each in (story, file)] == [False, True]
    assert not any(secret in story.text for secret in (ann.token, ann.welcome["invitation"]))
    assert "href" not in file.text.replace('<use href="#', "")  # Portraits are in the file.
    assert "Scene 1" not in Browser(server).get(path).text


HUGE = "0x" + "f" * 5000


@pytest.mark.parametrize(
    "line",
    [f"format={HUGE}", f"kind={HUGE}", f"traits=[{{category={HUGE}}}]", f"raises=[{HUGE}]"],
    ids=lambda line: line[:9],
)
def test_a_huge_number_in_a_file_is_a_fault_like_any_other(server, line):
    refused = server.table("deeds", bots=1).post(
        request={"type": "bring_file", "text": f'game="deeds"\n{line}'}
    )
    assert (refused.status_code, "a huge number" in refused.json()["reason"]) == (400, True)
