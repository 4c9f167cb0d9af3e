"""A real Chromium against a real server."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server
from tests.support.tools import required
from tests.web.visitor import Visitor

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    return required(shutil.which("chromium"), "Chromium (apt install chromium)")


@pytest.fixture(scope="session")
def server(chromium):
    with Server("sqlite://") as server:
        yield server
        assert server.process.poll() is None, server.log()


# Playwright keeps an event loop running, which would break any later test that starts its own.
@pytest.fixture(scope="module")
def window(chromium):
    """Tests share a window, which is slow to open. Each clears its storage on leaving."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        window = browser.new_context()
        window.new_page()  # A window closes with its last tab.
        yield window
        browser.close()


@pytest.fixture
def visit(window, server):
    """Makes visitors, and fails the test if anything was amiss in a tab of theirs."""
    visitors = []

    def visit(server=server, own_browser=False, **how):
        browser = window.browser.new_context() if own_browser else window
        visitors.append(Visitor(browser, server, **how))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.leave()
        if visitor.page.context is not window:
            visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visitor(visit):
    return visit()
