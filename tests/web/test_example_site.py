"""The site in examples/, built by the manual's own commands and played in Chromium."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.play import OPERATOR, OPERATOR_KEY, answer, bot
from tests.support.players import ME
from tests.support.server import Server
from tests.support.tables import Table
from tests.support.tools import required

ROOT = Path(__file__).parents[2]


@pytest.fixture
def parlour(chromium):
    with Server("sqlite://", operator_key=OPERATOR_KEY, public=False) as server:
        yield server


@pytest.fixture
def site(parlour, tmp_path):
    required(shutil.which("node") and shutil.which("npm"), "Node.js and npm (apt install npm)")
    section = (ROOT / "docs" / "sites.md").read_text().partition("## A site to copy")[2]
    _, *build, start = re.findall(r"^\$ (.*)", section, re.M)
    built = shutil.ignore_patterns("node_modules", "dist")
    folder = shutil.copytree(
        ROOT / "examples" / "site", tmp_path / "examples" / "site", ignore=built
    )
    script = "\n".join(build).replace("http://127.0.0.1:8000", parlour.url)
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

    env = os.environ | {
        "PARLOUR_URL": parlour.url,
        "PARLOUR_OPERATOR_KEY": OPERATOR_KEY,
        "PORT": "0",
    }
    with subprocess.Popen(start.split(), cwd=folder, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield process.stdout.readline().decode().split()[-1]
        finally:
            process.terminate()


def test_a_user_signs_in_and_plays_a_round_with_no_key_in_the_browser(window, parlour, site):
    rival = bot("2", "site")
    answer(parlour.http.patch(ME, json={"name": "<b>Bo</b>"}, headers=rival))
    table = Table(parlour.http, "roulette", headers=rival, name="Hall", seconds=600)
    table.sit(rival).bet("black", 5)
    page, sent, errors = window.new_page(), [], []
    page.on("request", lambda request: sent.append(str(request.headers)))
    page.on("pageerror", lambda error: errors.append(error))

    page.goto(site)
    for password, shown in (("wrong", "do not match"), ("otter", "Hall 1 seated")):
        page.get_by_label("Name").fill("ann")
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_text(shown)).to_be_visible()
    page.get_by_role("button", name="Hall").click()
    page.get_by_role("button", name="Bet on red").click()
    expect(page.locator("#wallet")).to_have_text("Ann has 990 chips.")
    ball = answer(parlour.http.post(f"{table.path}/draws", headers=OPERATOR))["result"]

    net = 10 if ball["color"] == "red" else -10
    expect(page.locator("#ball")).to_have_text(f"{ball['number']} {ball['color']}")
    expect(page.locator("#wallet")).to_have_text(f"Ann has {1000 + net} chips.")
    expect(page.locator("#standings")).to_contain_text(f"Ann: {net}")
    expect(page.locator("#standings")).to_contain_text("<b>Bo</b>")
    page.get_by_role("button", name="Back to the lobby").click()
    expect(page.get_by_text("Hall 1 seated")).to_be_visible()
    page.get_by_label("New table").fill("Side room")
    page.get_by_role("button", name="Go there").click()
    page.get_by_role("button", name="Bet on black").click()
    expect(page.locator("#news")).to_contain_text("Ann bets")
    page.close()
    assert errors == []
    assert any("Bearer plr." in headers for headers in sent)
    assert not any(OPERATOR_KEY in headers for headers in sent)
