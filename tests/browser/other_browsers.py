"""Real WebKit, which every browser on an iPad uses, and Firefox, both under WebDriver."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from unittest.mock import Mock

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from scripts.tools import GECKODRIVER

PATIENCE = 120
"""In seconds. Only a failing test waits this long."""
_EVALUATE = """
const [source, argument, done] = arguments;
Promise.resolve()
  .then(() => (0, eval)(source))
  .then((value) => (typeof value === "function" ? value(argument) : value))
  .then((value) => done({ value }), (error) => done({ error: String(error) }));
"""


class WebDriverPage:
    """As much of Playwright's `Page` as `Table` needs, at the size of a school's iPad."""

    def __init__(self, driver: webdriver.Remote) -> None:
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(820, 1180)
        self.driver = driver
        self.mouse = self
        self.locator = lambda _: Mock(spec=["locator"])

    def goto(self, address):
        """WebKit's driver may come back before the page's scripts have run, or it is drawn."""
        self.driver.get(address)
        self.wait_for_function("performance.getEntriesByType('navigation')[0].loadEventEnd > 0")
        for _ in range(2):
            self.evaluate("new Promise(requestAnimationFrame)")

    def evaluate(self, source, argument=None):
        result = self.driver.execute_async_script(_EVALUATE, source, argument)
        assert "error" not in result, result
        return result.get("value")

    def wait_for_function(self, source):
        WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda _: self.evaluate(source), source)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


@contextmanager
def webkit(home, has_motion):
    """On a screen of its own, and with `home` for all that it stores."""
    (settings := home / ".config/gtk-3.0").mkdir(parents=True)
    (settings / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={has_motion:d}\n")
    assert shutil.which("WebKitWebDriver"), "Run `make tools`."
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "900x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(home),
                "NO_AT_BRIDGE": "1",
            }
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield WebDriverPage(driver)
        finally:
            screen.terminate()


@contextmanager
def firefox(home, has_motion):
    """With no screen. Selenium is given both programs, or it would try to download them."""
    options = webdriver.FirefoxOptions()
    assert shutil.which("firefox-esr"), "Run `make tools`."
    assert GECKODRIVER.is_file(), "Run `make tools`."
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", int(not has_motion))
    # Only with this does Firefox heed the driver, which turns off its downloads from Mozilla.
    environment = os.environ | {"HOME": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(str(GECKODRIVER), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield WebDriverPage(driver)
