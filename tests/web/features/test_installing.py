"""The installable app."""

import struct

import httpx


def test_the_manifest_names_icons_of_the_sizes_it_says_and_no_seat(server):
    ann = server.table("deeds")
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False) as browser:
        page = browser.get(ann.url)
        assert 'rel="manifest" href="/manifest.webmanifest"' in page.text
        assert "manifest-src 'self'" in page.headers["content-security-policy"]
        manifest = browser.get("/manifest.webmanifest")
    assert ann.token not in manifest.text and ann.id not in manifest.text
    icons = {icon["src"]: icon["sizes"] for icon in manifest.json()["icons"]}
    assert set(icons.values()) == {"192x192", "512x512"}
    for address, size in (icons | {"/icon/icon-180.png": "180x180"}).items():
        assert size == "{}x{}".format(
            *struct.unpack(">II", server.http.get(address).content[16:24])
        )


def test_an_app_with_no_cookies_gets_back_to_its_seat_by_a_pasted_link(server):
    ann = server.table("deeds", title="The Long Night")
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False) as app:
        assert "Bring your seat here" in app.get("/app").text
        refused = app.post("/app", data={"link": "my seat"})
        assert refused.status_code == 400 and 'value="my seat"' in refused.text
        # Only the path counts, so a link from before the address changed works too.
        old = ann.url.replace(server.url, "http://127.0.0.1:1")
        assert str(app.post("/app", data={"link": f" {old} "}).url) == f"{server.url}/t/{ann.id}"
        assert "The Long Night" in app.get("/app").text
