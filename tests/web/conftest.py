"""A real Chromium against a real server."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server
from tests.support.tools import required
from tests.web.visitor import Visitor, new_tab

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# Under a name that is not localhost, a plain-http page lacks what browsers keep for https.
CLASSROOM = "classroom.test"
TO_LOOPBACK = [f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1", "--no-proxy-server"]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    """The headless shell is the same engine, and runs these tests with less work."""
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return required(found, "Chromium (apt install chromium-headless-shell)")


@pytest.fixture(scope="session")
def server(chromium):
    with Server("sqlite://") as server:
        yield server
        assert server.process.poll() is None, server.log()


# Playwright keeps an event loop running, which would break any later test that starts its own.
@pytest.fixture(scope="module")
def window(chromium):
    """Tests share a window, which is slow to open."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET + TO_LOOPBACK)
        window = browser.new_context()
        window.new_page()  # A window closes with its last tab.
        yield window
        browser.close()


@pytest.fixture(scope="module")
def spare_tabs():
    """Tabs in which the page is loaded, since loading it costs four times what most tests do."""
    return []


@pytest.fixture
def visit(window, spare_tabs, server):
    """Makes visitors, and fails the test if anything was amiss in a tab of theirs."""
    visitors = []

    def visit(at=server, own_browser=False, script="", **how):
        if own_browser:
            tab = new_tab(window.browser.new_context(), script)
            closing.callback(tab.context.close)
        elif script or at is not server:
            tab = closing.enter_context(new_tab(window, script))
        else:
            tab = spare_tabs.pop() if spare_tabs else new_tab(window)
            closing.callback(spare_tabs.append, tab)
        visitors.append(Visitor(tab, at, **how))
        if at is server and not own_browser:
            closing.callback(visitors[-1].leave)
        return visitors[-1]

    with ExitStack() as closing:
        yield visit
    assert [fault for visitor in visitors for fault in visitor.faults] == [], server.log()[-4000:]


@pytest.fixture
def visitor(visit):
    return visit()
