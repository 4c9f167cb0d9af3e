"""The README and the docs say only what is so."""

import asyncio
import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from service.settings import Settings
from tests.support.play import OPERATOR_KEY
from tests.support.server import environment

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
STRICT_SHELL = 'set -eu -o pipefail; curl() { command curl --fail-with-body "$@"; }\n'


def blocks(page, *languages, url="http://localhost:8000"):
    address = url.removeprefix("http://")
    text = re.sub(r"(localhost|127\.0\.0\.1):8000", address, PAGES[page].read_text())
    found = re.findall(r"^```([^\n]*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    return [(language, code) for language, code in found if language.split("=")[0] in languages]


def run_python(page, server):
    names = {}
    for _, code in blocks(page, "python", url=server.url):
        exec(compile(code, page, "exec"), names)
    return names


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")])
def test_shell_examples_work_as_pasted_and_print_what_is_shown(page, server, tmp_path):
    """A `py file=NAME` block is saved first. A `json answer` block is all that `curl` printed."""
    script, shown = [], []
    for language, code in blocks(page, "sh", "output", "json answer", "py file", url=server.url):
        if language == "sh":
            script.append(code)
            shown.append([])
        elif language.startswith("py file"):
            (tmp_path / language.partition("=")[2]).write_text(code)
        elif language == "output":
            shown[-1] += code.splitlines()
        else:
            shown[-1].append(json.loads(code))
            if "code" in shown[-1][-1]:
                script[-1] = script[-1].replace("curl ", "command curl ")  # It is to be refused.
    env = environment(operator_key=OPERATOR_KEY, database_url=server.database_url)
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    command = ["bash", "-c", STRICT_SHELL + "printf '\\0'\n".join(script)]
    done = subprocess.run(command, cwd=tmp_path, env=env, input="", capture_output=True, text=True)

    assert done.returncode == 0, done.stdout[-1000:] + done.stderr
    for printed, lines in zip(done.stdout.split("\0"), shown, strict=True):
        assert [line for line in lines if not is_in(line, printed)] == [], printed


def is_in(shown, printed):
    return shown in printed if isinstance(shown, str) else is_like(shown, json.loads(printed))


def is_like(shown, real):
    """`…` stands for the rest of a text."""
    if isinstance(shown, dict):
        return shown.keys() == real.keys() and all(is_like(shown[key], real[key]) for key in real)
    if isinstance(shown, str) and shown.endswith("…"):
        return real.startswith(shown[:-1])
    return shown == real


def test_a_file_in_the_manual_is_the_same_as_the_example_of_its_name():
    printed = {name: code for page in PAGES for name, code in blocks(page, "py file")}
    examples = {f"py file={path.name}": path.read_text() for path in ROOT.glob("examples/*.py")}

    assert printed.keys() & examples.keys()
    for name in printed.keys() & examples.keys():
        assert printed[name] == examples[name]


def test_python_examples_work(server):
    ran = 0
    for page in PAGES:
        for name, test in run_python(page, server).items():
            if name.startswith("test_"):
                asyncio.run(test()) if inspect.iscoroutinefunction(test) else test()
                ran += 1

    assert ran == 2


def test_every_setting_is_documented_with_its_default():
    rows = re.findall(r"^\| `PARLOUR_(\w+)` \| (.+?) \|", PAGES["operations.md"].read_text(), re.M)
    documented = {name.lower(): default.strip("`") for name, default in rows}

    assert documented.keys() == Settings.model_fields.keys()
    assert (
        Settings(**{name: text for name, text in documented.items() if text != "none"})
        == Settings()
    )


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page].read_text()):
        file = PAGES[page].parent / (target or page)
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text().lower(), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
    assert page == "README.md" or f"(docs/{page})" in PAGES["README.md"].read_text()
