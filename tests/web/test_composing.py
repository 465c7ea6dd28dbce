"""The site with features left out, with no threads or processes, and under a path prefix."""

import re
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from litestar.testing import TestClient

from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core.runtime import InlineStore, Runtime, at_once
from tableside.web import compose
from tableside.web.app import build_app
from tableside.web.compose import NAMES, web_features
from tableside.web.core.settings import Settings
from tableside.web.core.site import Site
from tableside.web.published.hosting import NEED_A_SERVER

ALONE = (
    "table",
    "front",
    "founding",
    "seats",
    "chat",
    "take_backs",
    "advice",
    "characters",
    "campaigns",
)
ADDRESS = re.compile(r'(?:href|src|action|data-job)="(/[^"]*)"')


def browser_of(names, tmp_path, prefix=""):
    @asynccontextmanager
    async def open_site():
        runtime = Runtime(FEATURES, InlineStore(open_database(db)), aside=at_once)
        yield Site(Settings(db), runtime, features, at_once)

    db, features = str(tmp_path / "tables.db"), web_features(names)
    return TestClient(build_app(features, open_site), root_path=prefix)


def new_table(browser, prefix=""):
    browser.get(f"{prefix}/")
    page = browser.post(f"{prefix}/new/deeds", data={"name": "Ann"})
    assert (page.status_code, "data-table" in page.text) == (200, True)
    return page


def test_a_feature_that_is_left_out_leaves_no_route_control_script_or_style(tmp_path):
    with browser_of(ALONE, tmp_path) as browser:
        page = new_table(browser)
        table, static = page.url.path, re.search(r"/static/\w+", page.text)[0]
        for sheet in set(re.findall(r'data-sheet="(?!term-|menu)([^"]*)"', page.text)):
            assert browser.get(f"{table}/sheets/{sheet}").status_code == 200, sheet
        assert "Notebook" not in page.text
        assert "/lab/" not in browser.get("/").text
        assert "PDF" not in browser.get(f"{table}/sheets/files").text
        assert "alerts.js" not in browser.get(f"{static}/features.js").text
        assert ".pictured" not in browser.get(f"{static}/site.css").text
        for gone in ("/lab/deeds", f"{static}/alerts.js", f"{table}/archive"):
            assert browser.get(gone).status_code == 404
        said = browser.post(table, data={"_request": "say", "text": "Anyone there?"})
        assert "Anyone there?" in said.text


def test_a_published_site_has_no_words_or_settings_that_are_for_a_group(tmp_path):
    with browser_of(tuple(n for n in NAMES if n not in NEED_A_SERVER), tmp_path) as browser:
        table = new_table(browser).url.path
        browser.post(table, data={"_request": "pause"})
        page = browser.get(f"{table}?open=menu").text
    assert ("Play is paused." in page, "Subjects to leave out" in page) == (True, True)
    assert re.findall("Notify me|Chime|nobody sees who|Someone has", page) == []


def test_under_a_prefix_every_address_has_it_and_leads_somewhere(tmp_path):
    names = tuple(name for name in NAMES if name not in ("lab", "alerts"))
    with browser_of(names, tmp_path, "/club") as browser:
        page = new_table(browser, "/club")
        files = browser.get(f"{page.url.path}/sheets/files").json()["html"]
        invitation = browser.get(f"{page.url.path}/sheets/invite").json()["html"]
        assert f"{page.url.path}/join/" in invitation
        pages = (page.text, browser.get("/club/").text, browser.get("/club/nothing").text)
        addresses = {each for html in (*pages, files) for each in ADDRESS.findall(html)}
        assert [each for each in addresses if not each.startswith("/club/")] == []
        for address in ADDRESS.findall(pages[2]):
            assert browser.get(address).status_code == 200


def test_a_site_for_one_person_imports_nothing_that_needs_a_server():
    program = (
        "import sys, tableside.web.app, tableside.web.compose as compose\n"
        f"compose.web_features({ALONE!r})\n"
        "print(*sys.modules)"
    )
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    unwanted = {"uvicorn", "websockets", "psutil", "PIL", "cryptography", "tableside.web.server"}
    assert unwanted.intersection(imported.stdout.decode().split()) == set()


@pytest.mark.parametrize("name", NAMES)
def test_a_feature_imports_only_those_before_it(name):
    files = (Path(compose.__file__).parent / "features" / name).glob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r"web\.features\.(\w+)", source)) <= set(NAMES[: NAMES.index(name) + 1])
