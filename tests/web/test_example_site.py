"""The site in examples/, started as the manual says and played in Chromium."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.play import OPERATOR, OPERATOR_KEY, answer, refused
from tests.support.players import ME
from tests.support.ports import free_port
from tests.support.server import Server
from tests.support.tools import required

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "sites.md").read_text()


@pytest.fixture
def site():
    return f"http://127.0.0.1:{free_port()}"


@pytest.fixture
def parlour(chromium, site, tmp_path):
    required(shutil.which("node"), "Node.js (apt install nodejs)")
    [theme], [start] = (
        re.findall(each, MANUAL, re.M) for each in (r"PARLOUR_THEME=(\S+)", r"^\$ (node .*)")
    )
    settings = {"public": False, "frame_origins": site, "cors_origins": site, "theme": ROOT / theme}
    with Server(f"sqlite:///{tmp_path}/p.db", operator_key=OPERATOR_KEY, **settings) as server:
        env = os.environ | {
            "PARLOUR_URL": server.url,
            "PARLOUR_OPERATOR_KEY": OPERATOR_KEY,
            "PORT": site.rpartition(":")[2],
        }
        with subprocess.Popen(start.split(), cwd=ROOT, env=env, stdout=subprocess.PIPE) as process:
            try:
                assert site in process.stdout.readline().decode()
                yield server
            finally:
                process.terminate()


def test_a_user_signs_in_plays_through_a_restart_and_signs_out(window, parlour, site):
    page, sent, errors = window.new_page(), [], []
    page.emulate_media(reduced_motion="reduce")
    page.on("request", lambda request: sent.append(request.headers.get("authorization", "")))
    page.on("pageerror", lambda error: errors.append(error))
    games = page.frame_locator("#games")

    page.goto(site)
    for password, shown in (("wrong", "do not match"), ("otter", "1,000 chips")):
        page.get_by_label("Name").fill("ann")
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_text(shown)).to_be_visible()
    expect(games.locator("body")).to_have_css("background-color", "rgb(245, 243, 238)")
    games.get_by_role("link", name="Hall").click()
    games.get_by_role("button", name="Sit down").click()
    games.get_by_role("radio", name="$5", exact=True).check()
    games.locator('.spot[aria-label="Red"]').click()
    expect(page.locator("#chips")).to_have_text("995 chips")

    parlour.stop()
    parlour.start()
    parlour.wait_until_up()
    [table] = answer(parlour.http.get("/v1/tables", headers=OPERATOR))["items"]
    if table["draws"] == 0:
        parlour.http.post(f"/v1/tables/{table['id']}/draws", headers=OPERATOR)
    expect(games.locator("#message")).to_contain_text("The ball lands on")
    is_red = "red" in games.locator("#message").inner_text().partition(".")[0]
    expect(page.locator("#chips")).to_have_text("1,005 chips" if is_red else "995 chips")

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Password")).to_be_visible()
    page.close()
    [token] = set(sent) - {""}
    problem = refused(parlour.http.get(ME, headers={"Authorization": token}), "unauthorized")
    assert problem["values"] == {"token": "stopped"}
    assert errors == []
