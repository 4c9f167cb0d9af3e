import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
NOT_ON_WINDOWS = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty", "uvloop"}


def imported_at_the_top(file):
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_service_and_its_tests_import_nothing_that_windows_lacks():
    files = [*ROOT.glob("service/**/*.py"), *ROOT.glob("tests/**/*.py")]
    imports = {(file, name) for file in files for name in imported_at_the_top(file)}

    assert (Path(__file__), "ast") in imports
    assert {(file, name) for file, name in imports if name in NOT_ON_WINDOWS} == set()
