"""What a friend's phone must fetch before they can play."""

from tests.browser.pages import connected, open_menu, picture

SENT = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .map((each) => each.transferSize)"""


def test_a_first_visit_to_a_table_is_small(server, device):
    ann = server.table("deeds", bots=2)
    for _ in range(4):
        ann.move()
    page = device(ann.url)
    connected(page)
    sizes = page.evaluate(SENT)
    assert 0 < sum(sizes) < 300_000
    assert len(sizes) < 20
    picture(page, "first-visit")
    open_menu(page, "")
    picture(page, "first-visit-menu")
    page.set_viewport_size({"width": 1280, "height": 1000})
    picture(page, "first-visit-desktop")
