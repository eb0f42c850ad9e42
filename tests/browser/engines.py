"""WebKit and Firefox, driven by Selenium. Playwright drives only its own builds of those."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.vale.player import _NEXT
from tests.needs import lacking

PATIENCE_SECONDS = 120
PHONE_SIZE = (390, 844)


def _program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or lacking(f"{names[0]}, from {package}")


@contextmanager
def _screen():
    """Start an unseen X server, and give its `DISPLAY`. WebKitGTK has no headless mode."""
    command = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(size=PHONE_SIZE):
    """Give a driver for WebKitGTK, which shares its engine with Safari."""
    program = _program("WebKitWebDriver", package="webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        # With no graphics card, compositing is done in software and takes most of the time.
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(*size)
            driver.set_script_timeout(PATIENCE_SECONDS)
            yield driver


@contextmanager
def firefox(size=PHONE_SIZE):
    """Give a driver for Firefox."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", package="firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(_program("geckodriver", package="conda-forge"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(*size)
        driver.set_script_timeout(PATIENCE_SECONDS)
        yield driver


def wait_for(driver, condition):
    """Wait for `condition()` to give something true, and return it."""
    return WebDriverWait(driver, PATIENCE_SECONDS, 0.05).until(lambda _: condition())


def find(driver, selector):
    """Wait for an element that fits a CSS selector."""
    return wait_for(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector))


def press(driver, name):
    """Wait for a button or link with these words or this label, and click it."""
    named = f'[normalize-space()="{name}" or @aria-label="{name}"][not(@disabled)]'

    def shown():
        found = driver.find_elements(By.XPATH, f"(//button|//a){named}")
        return next((element for element in reversed(found) if element.is_displayed()), None)

    wait_for(driver, shown).click()


def play_vale(driver):
    """Play the Vale table that is open to its end, and return the kind of each move."""
    seen, steps = None, []

    def wanted():
        return driver.execute_script(f"return ({_NEXT})(arguments[0])", seen)

    while (now := wait_for(driver, wanted))["step"] != "over":
        seen, step = now["entry"], now["step"]
        steps.append(step)
        target = driver.find_element(By.CSS_SELECTOR, now["selector"])
        if step == "settle":
            target = target.find_elements(By.TAG_NAME, "button")[now["cards"] == 0]
        if (step, now["answers"]) != ("choose", 1):
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
            target.click()
        if step == "summon":
            find(driver, ".vale-inspector .primary").click()
    return steps
