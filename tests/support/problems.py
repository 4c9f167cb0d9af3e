"""What every problem document promises: a message fit for a player, and documented facts."""

import re
from pathlib import Path

from service.shapes.problems import MEANINGS

MANUAL = (Path(__file__).parents[2] / "docs" / "errors.md").read_text()

_JARGON = re.compile(
    r"""`                        # code
    | (?<![\w/])\#?/[\w{]        # a path or a pointer
    | \b[a-z]+_[a-z_]+\b         # a field
    | \b[A-Z][a-z]+-(?:Key|Player|After|Event)\b | \bAuthorization\b
    | (?<!\w)--[a-z]             # a flag
    | \bcurl\b | \b(?:GET|POST|PATCH|DELETE)\b | \b[Pp]ost\ to\b""",
    re.VERBOSE,
)


def _table(heading):
    section = MANUAL.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    header, _, *rows = (
        [cell.strip() for cell in line.strip("|").split("|")]
        for line in section.splitlines()
        if line.startswith("|")
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def _values_by(column, rows):
    return {row[column].strip("`"): set(re.findall(r"`(\w+)`", row["`values`"])) for row in rows}


STATUSES = {row["`code`"].strip("`"): int(row["Status"]) for row in _table("Codes")}
VALUES_BY_CODE = _values_by("`code`", _table("Codes"))
VALUES_BY_REASON = _values_by("`reason`", _table("Reasons"))


def jargon_in(message):
    return _JARGON.findall(message)


def check_problem(problem):
    message, values, faults = problem["message"], problem["values"], problem.get("errors", [])
    assert message, problem
    assert not jargon_in(message), f"This is not fit for a player: {message}"
    assert bool(faults) == (problem["code"] == "invalid_request"), problem
    if faults:
        assert values == faults[0]["values"], problem
    elif problem["code"] in MEANINGS:  # Any other is a game's own.
        assert values.keys() <= VALUES_BY_CODE[problem["code"]], f"Undocumented: {problem}"
    for fault in faults:
        assert fault["reason"] in VALUES_BY_REASON, f"Undocumented: {fault}"
        assert fault["values"].keys() <= VALUES_BY_REASON[fault["reason"]], f"Undocumented: {fault}"
        if fault["reason"] == "out_of_range":
            assert fault["values"].keys() >= {"min", "max"}, fault
