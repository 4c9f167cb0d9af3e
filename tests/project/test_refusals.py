"""Every refusal in the source, whether or not a test provokes it.

`tests/support/problems.py` makes the same checks of every problem that a test does see.
"""

import ast
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, get_args

import pytest

from service.domain.refusal import Reason
from service.shapes.problems import MEANINGS
from tests.support.play import refused
from tests.support.problems import STATUSES, VALUES_BY_CODE, VALUES_BY_REASON, jargon_in

SERVICE = Path(__file__).parents[2] / "service"

# Each maker of a refusal, and its positional parameters. A player sees `message`, or else `detail`.
MAKERS = {
    "Refusal": ("code", "detail", "message"),
    "invalid": ("path", "detail", "reason", "message"),
    "Unfit": ("detail", "reason", "message"),
    "or_else": ("detail", "message"),
    "refusal_of": ("faults", "message"),
    "_Kind": ("reason", "message"),
}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Site(NamedTuple):
    """A call, and the module and functions around it."""

    file: Path
    call: ast.Call
    scopes: tuple[ast.AST, ...]

    def __str__(self):
        return f"{self.file.relative_to(SERVICE)}:{self.call.lineno}"

    def arguments(self, names):
        keywords = {keyword.arg: keyword.value for keyword in self.call.keywords}
        return dict(zip(names, self.call.args, strict=False)) | keywords


def calls_in(file, node, scopes):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call) and isinstance(child.func, ast.Name):
            yield Site(file, child, scopes)
        yield from calls_in(
            file, child, (*scopes, child) if isinstance(child, FUNCTIONS) else scopes
        )


CALLS = defaultdict(list)
for source in sorted(SERVICE.rglob("*.py")):
    module = ast.parse(source.read_text())
    for each in calls_in(source, module, (module,)):
        CALLS[each.call.func.id].append(each)

REFUSALS = [(site, site.arguments(names)) for name, names in MAKERS.items() for site in CALLS[name]]


def wording(node, site, seen=()):
    """The literal text that can end up in an expression, through variables and parameters."""
    if node in seen:
        return
    seen = (*seen, node)
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.Name(name):
            for value, where in values_of(name, site):
                yield from wording(value, where, seen)
        case ast.IfExp() | ast.JoinedStr() | ast.FormattedValue() | ast.BinOp() | ast.BoolOp():
            for child in ast.iter_child_nodes(node):
                yield from wording(child, site, seen)
        case ast.Call(ast.Attribute(text)):
            yield from wording(text, site, seen)
        case ast.Call(ast.Name("spoken"), [text]):
            yield from (part.replace("_", " ") for part in wording(text, site, seen))


def values_of(name, site):
    module, *functions = site.scopes
    for statement in [*module.body, *(node for each in functions for node in ast.walk(each))]:
        match statement:
            case ast.Assign([ast.Name(target)], value) | ast.AugAssign(ast.Name(target), _, value):
                if target == name:
                    yield value, site
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = zip(targets, values, strict=True)
                yield from ((value, site) for target, value in pairs if ast.unparse(target) == name)
    for function in functions:
        if function.name not in MAKERS:
            parameters = [parameter.arg for parameter in function.args.args]
            for caller in CALLS.get(function.name, []):
                if name in parameters and (value := caller.arguments(parameters).get(name)):
                    yield value, caller


def test_no_message_has_a_path_a_backtick_or_a_field_name():
    texts = [
        (str(site), text)
        for site, given in REFUSALS
        if SERVICE / "lab" not in site.file.parents  # Only a programmer ever sees those.
        for text in wording(given.get("message") or given.get("detail"), site)
    ]

    assert len(texts) > len(REFUSALS) > 100
    assert [(where, text) for where, text in texts if jargon_in(text)] == []


@pytest.mark.parametrize(
    "message",
    [
        "Post to `quit`.",
        "Sign up at /v1/players.",
        "#/bets/0 is wrong.",
        "min_bet is too high.",
        "Send an Idempotency-Key.",
        "Try curl.",
        "Give --seed.",
    ],
)
def test_jargon_is_known_when_it_is_seen(message):
    assert jargon_in(message)
    assert not jargon_in("Bet $6 or $12 on over/under 7, or on don't pass.")


def test_a_validator_says_why_and_has_a_message_of_its_own():
    plain = [str(site) for site in CALLS["ValueError"] if SERVICE / "schemas" in site.file.parents]

    assert plain == [], "Raise `Unfit`."


def test_the_manual_lists_every_code_with_its_status_and_every_reason():
    assert {code: meaning.status for code, meaning in MEANINGS.items()} == STATUSES
    assert VALUES_BY_REASON.keys() == set(get_args(Reason))


def test_every_code_in_the_source_is_a_known_one():
    """Any other would pass for a game's own, and be answered with 409."""
    codes = {code for site, given in REFUSALS for code in wording(given.get("code"), site)}

    assert len(codes) > 20
    assert codes - MEANINGS.keys() == set()


def test_the_manual_lists_every_value():
    undocumented = []
    for site, given in REFUSALS:
        match site.call.func.id, given:
            case "Refusal", {"code": ast.Constant(code), "values": ast.Dict(keys)}:
                odd = {key.value for key in keys} - VALUES_BY_CODE[code]
            case ("invalid" | "Unfit") as maker, {"reason": ast.Constant(reason)}:
                odd = given.keys() - {*MAKERS[maker], None} - VALUES_BY_REASON[reason]
            case _:
                continue
        undocumented += [(str(site), name) for name in odd]

    assert undocumented == []


SPIN = "/v1/games/roulette/sessions/none/spins"
OPEN = "/v1/games/roulette/sessions"
PLAN = {"game": "craps", "strategy": {"bets": [{"type": "pass", "amount": 0}]}}


@pytest.mark.parametrize(
    ("path", "body", "reason", "values", "message"),
    [
        (
            SPIN,
            {"bets": [{"type": "red", "amount": 0}]},
            "out_of_range",
            {"min": 1, "max": 10**9},
            "Choose 1 or more.",
        ),
        ("/v1/simulations", PLAN, "out_of_range", {"min": 1, "max": 10**9}, "Choose 1 or more."),
        (
            OPEN,
            {"options": {"max_bet": 10**10}},
            "out_of_range",
            {"min": 1, "max": 10**9},
            "Choose 1000000000 or less.",
        ),
        (
            SPIN,
            {"bets": [{"type": "straight", "number": 37}]},
            "out_of_range",
            {"min": 0, "max": 36},
            "Choose 36 or less.",
        ),
        (
            f"{SPIN}?if_version=-1",
            {},
            "out_of_range",
            {"min": 0, "max": 2**53},
            "Choose 0 or more.",
        ),
        (
            "/v1/tables",
            {"game": "craps", "seconds": 0},
            "out_of_range",
            {"min": 1, "max": 3600},
            "Choose 1 or more.",
        ),
        (SPIN, {"bets": []}, "wrong_length", {"min": 1, "max": 200}, "Choose at least 1."),
        (
            "/v1/players",
            {"name": "n" * 41},
            "wrong_length",
            {"min": 1, "max": 40},
            "Use at most 40 characters.",
        ),
        (
            "/v1/players",
            {"name": "\a"},
            "bad_text",
            {},
            "Use printable characters, and not only spaces.",
        ),
        (
            OPEN,
            {"options": {"wheel": "french"}},
            "not_a_choice",
            {"choices": ["european", "american"]},
            "Choose european or american.",
        ),
        (
            OPEN,
            {"options": {"min_bet": 9, "max_bet": 8}},
            "not_allowed",
            {},
            "The smallest bet cannot be above the largest.",
        ),
    ],
)
def test_a_fault_has_its_reason_and_all_its_facts(parlour, path, body, reason, values, message):
    problem = refused(parlour.post(path, json=body), "invalid_request")

    assert (problem["errors"][0]["reason"], problem["values"]) == (reason, values)
    assert problem["message"] == message
