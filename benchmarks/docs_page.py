"""How long a visitor to /docs waits for their first "Execute" button, in Chromium."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from benchmarks.load import Target, serving

_OPENING = "[id$=simple_roulette_open_session]"
_PATIENCE_MS = 120_000


def report(rounds: int, against: Path | None = None) -> None:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if chromium is None:
        print("Chromium was not found, so /docs is left out.")
        return
    checkouts = {"this": None} | ({"other": against} if against else {})
    first: dict[str, list[float]] = {name: [] for name in checkouts}
    later: dict[str, list[float]] = {name: [] for name in checkouts}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for round in range(rounds):
            with ExitStack() as stack:
                servers = {
                    name: stack.enter_context(serving("sqlite://", checkout=checkout))
                    for name, checkout in checkouts.items()
                }
                turns = list(servers.items())[:: -1 if round % 2 else 1]
                for visits in (first, later):
                    for name, server in turns:
                        visits[name].append(_seconds_to_execute(browser, server))
    print('| Until "Execute" | Seconds | The other checkout | Ratio |\n' + "|---" * 4 + "|")
    print(f"| a server's first visitor | {_figures(first)} |")
    print(f"| a later visitor | {_figures(later)} |\n")


def _seconds_to_execute(browser: Browser, server: Target) -> float:
    """With an empty cache: open the page, and then simple roulette's "Open a session"."""
    with browser.new_context() as window:
        page = window.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        began = perf_counter()
        page.goto(str(server.http.base_url.join("/docs")))
        page.locator(f"{_OPENING} .opblock-summary-control").click()
        page.locator(f"{_OPENING} button.execute").wait_for()
        return perf_counter() - began


def _figures(seconds: dict[str, list[float]]) -> str:
    ours, theirs = seconds["this"], seconds.get("other")
    if not theirs:
        return f"{median(ours):.1f} | |"
    ratio = median(a / b for a, b in zip(ours, theirs, strict=True))
    return f"{median(ours):.1f} | {median(theirs):.1f} | {ratio:.2f}x"
