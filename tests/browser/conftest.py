"""Real browsers. Set TABLESIDE_SCREENSHOTS to a folder to keep pictures of what they saw."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import DESKTOP, PATIENCE, PHONE

UNUSED_FEATURES = [
    # Each new context would load the address bar's own pages, and start a spare process.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's, so it repeats those that call out or upset automation.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
QUIET = [
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def chromium():
    names = (os.environ.get("TABLESIDE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not installed. Put it on PATH, or set TABLESIDE_CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium):
    """Opens a page in a browser context of its own, as on a separate phone.

    Only a `guarded` page has the pause in which controls ignore taps, as it slows a test down.
    Only a `paged` one shows a long beat before its question, and waits for Continue.
    """
    contexts, problems = [], []

    def open_page(url, desktop=False, guarded=False, paged=False, **options):
        context = chromium.new_context(
            viewport=DESKTOP if desktop else PHONE, reduced_motion="reduce", **options
        )
        context.set_default_timeout(PATIENCE)
        if not guarded:
            context.add_init_script("window.TAP_PAUSE = 0")
        if not paged:
            context.add_init_script("try { localStorage.pace ??= 'instant' } catch {}")
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on(
            "console", lambda note: "Content Security" in note.text and problems.append(note.text)
        )
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
