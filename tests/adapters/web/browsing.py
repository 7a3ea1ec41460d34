"""The app on a loopback port, and Chromium at a phone's size."""

import threading
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from cofrinho.adapters.web import server
from tests import needs

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    chromium = needs.program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def phone(browser):
    """Opens an address in a browser of its own, which may raise no error and break no rule of the page's policy."""
    faults = []
    with ExitStack() as contexts:

        def opened(address, width=390, **options):
            size = {"width": width, "height": 844}
            context = contexts.enter_context(browser.new_context(viewport=size, locale="pt-BR", **options))
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
            context.on("request", lambda sent: urlsplit(sent.url).hostname == "127.0.0.1" or faults.append(sent.url))
            page = context.new_page()
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(address)
            if "/entrar#" in address:
                page.wait_for_url(lambda url: "/entrar" not in url)
            return page

        yield opened
    assert faults == []


@contextmanager
def serving(app):
    with server.listen("127.0.0.1", 0) as listener:
        running = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        try:
            yield server.address_of(listener)
        finally:
            running.should_exit = True
            thread.join()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def lose_an_answer(page, path):
    """The next POST there reaches the server, and its answer never comes back."""

    def lose(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch(max_redirects=0)
        route.abort()
        return page.unroute(f"**/{path}", lose)

    page.route(f"**/{path}", lose)


def assert_usable(page):
    """No serious finding of axe-core, in either theme, and nothing wider than the screen."""
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
        found = Axe().run(page, options={"resultTypes": ["violations"]} | only).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
