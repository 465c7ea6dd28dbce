"""WebKit and Firefox as Debian ships them, which Playwright cannot drive. Selenium can."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Selenium is given each driver's path. These keep it from fetching one, or reporting its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

NARROWEST_WINDOW = (500, 800)
WITHOUT_A_DESKTOP = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "NO_AT_BRIDGE": "1",
    "GDK_BACKEND": "x11",
}
LOOPBACK_ONLY = {"network.dns.disabled": True, "network.proxy.type": 0}
REDRAWN = (
    exceptions.MoveTargetOutOfBoundsException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.skip(f"{names[0]} is not on PATH.")


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with virtual_display() as display:
        environment = os.environ | WITHOUT_A_DESKTOP | {"DISPLAY": display}
        with webdriver.WebKitGTK(
            service=webdriver.WebKitGTKService(path, env=environment)
        ) as driver:
            yield driver


def firefox():
    service = webdriver.FirefoxService(program("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.preferences.update(LOOPBACK_ONLY)
    return webdriver.Firefox(options, service)


class Phone:
    """A narrow window, and a finger that waits until a control will take its tap."""

    def __init__(self, driver):
        self.driver = driver
        driver.command_executor.client_config.timeout = 30  # WebKit's screenshots can hang.
        driver.set_window_size(*NARROWEST_WINDOW)

    def until(self, condition, what):
        return WebDriverWait(self.driver, 60, 0.05, REDRAWN).until(lambda _: condition(), what)

    def shown(self, selector):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return next((element for element in found if element.is_displayed()), None)

    def find(self, selector):
        return self.until(lambda: self.shown(selector), f"Nothing shows as {selector}")

    def text(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector).get_property("textContent")

    def tap_if_ready(self, selector):
        if control := self.shown(f":is({selector}):not([data-settling], :disabled)"):
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", control)
            webdriver.ActionChains(self.driver, duration=0).click(control).perform()
        return control

    def tap(self, selector):
        self.until(lambda: self.tap_if_ready(selector), f"Nothing can be tapped as {selector}")

    def make_moves(self, count):
        """Those of a solo player."""

        def version():
            return int(self.find("body[data-version]").get_attribute("data-version"))

        def has_moved(before):
            if version() > before:
                return True
            controls = ("#go-on", ".answer", "#move button.primary")
            self.tap_if_ready(next(filter(self.shown, controls), ".answer"))
            return False

        for _ in range(count):
            self.until(partial(has_moved, version()), "No move was made")

    def picture(self, name):
        fits = "return document.documentElement.scrollWidth <= innerWidth"
        assert self.driver.execute_script(fits), "The page is too wide."
        if folder := os.environ.get("TABLESIDE_SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder) / f"{self.driver.name}-{name}.png")
