"""A client that is generated at the defaults compiles under `tsc --strict`, and plays."""

import re
import shutil
import subprocess
from pathlib import Path

from tests.support.tools import required

ROOT = Path(__file__).parents[2]
ADDRESS = "http://127.0.0.1:8000"

# Each of these lines must fail to compile, or `tsc` complains of the comment above it.
MISTAKES = """
import type { components } from "./parlour.js";
type Schemas = components["schemas"];
declare const problem: Schemas["Problem"];

export const fine: Schemas["NewRouletteSession"] = { chance: { mode: "seeded", seed: "a" } };
export const words: number = problem.message.length + Object.keys(problem.values).length;
// @ts-expect-error: only an invalid request has `errors`
export const faults: Schemas["ProblemFault"][] | null = problem.errors;
// @ts-expect-error: the server needs `mode`
export const modeless: Schemas["NewRouletteSession"] = { chance: { seed: "a" } };
// @ts-expect-error: there is no such wheel
export const french: Schemas["RouletteOptions"] = { wheel: "french" };

declare const event: Schemas["TableEvents"]["items"][number];
export const anyGames: Schemas["TableEvent"] = event;
export const point = event.game === "craps" && [event.state?.point, event.result?.total];
// @ts-expect-error: a wheel has no point
export const pointless = event.game === "roulette" && event.state?.point;
"""


def test_the_manuals_commands_generate_a_client_that_compiles_and_plays(server, tmp_path):
    required(shutil.which("node") and shutil.which("npm"), "Node.js and npm (apt install npm)")
    manual = (ROOT / "docs" / "client.md").read_text().partition("\n### TypeScript\n")[2]
    commands = re.findall(r"^\$ (.*)", manual.partition("\n#")[0], re.MULTILINE)
    folder = tmp_path / "examples" / "typescript"
    folder.mkdir(parents=True)
    for name in ("package.json", "play.ts"):
        text = (ROOT / "examples" / "typescript" / name).read_text()
        (folder / name).write_text(text.replace(ADDRESS, server.url))
    (folder / "mistakes.ts").write_text(MISTAKES)
    script = "\n".join(commands).replace(ADDRESS, server.url)

    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
    spin, refusal, guess = done.stdout.splitlines()[-3:]
    assert spin.startswith("The ball lands on")
    assert refusal.startswith("insufficient_funds: Not enough money")
    assert guess == "Hangman: win"
