import ast
import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from service.api.stopping import on_stop_signal
from service.domain.refusal import Refusal
from service.workers import Workers, within_memory
from tests.support.server import PARLOUR, environment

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


@pytest.mark.anyio
async def test_the_signal_with_which_windows_stops_a_server_is_heard(monkeypatch):
    if not hasattr(signal, "SIGBREAK"):
        monkeypatch.setattr(signal, "SIGBREAK", signal.SIGUSR2, raising=False)
    heard, by_the_server = asyncio.Event(), []
    before = signal.signal(signal.SIGBREAK, lambda number, _: by_the_server.append(number))
    try:
        with on_stop_signal(heard.set):
            signal.raise_signal(signal.SIGBREAK)
            await asyncio.wait_for(heard.wait(), 30)
    finally:
        signal.signal(signal.SIGBREAK, before)

    assert by_the_server == [signal.SIGBREAK]


@pytest.mark.anyio
async def test_a_worker_that_is_ended_as_windows_ends_one_is_not_taken_for_a_bug():
    workers = Workers("jobs", 1)

    with pytest.raises(Refusal, match="stopped"):
        await workers.run(os._exit, 1)
    with pytest.raises(subprocess.CalledProcessError):
        await workers.run(int, "not a number")


@pytest.mark.anyio
async def test_a_worker_s_own_output_stays_out_of_the_log_and_so_does_a_user_s_text(capfd, caplog):
    workers = Workers("jobs", 1)

    with pytest.raises(Refusal, match="stopped"):
        await workers.run(sys.exit, "last words")
    with pytest.raises(subprocess.CalledProcessError):
        await workers.run(int, "a secret")

    assert capfd.readouterr().err == ""
    assert "A worker raised ValueError" in caplog.text
    assert "secret" not in caplog.text


@pytest.mark.anyio
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps a worker's memory.")
async def test_a_job_that_needs_more_memory_than_it_is_allowed_gives_nothing():
    assert await Workers("jobs", 1).run(within_memory, 2**27, bytearray, 2**28) is None


def test_output_that_windows_would_put_in_a_code_page_keeps_a_cyrillic_word():
    command = [*PARLOUR, "play", "hangman", "--outcomes", '["ёж"]', "--option", "language=ru"]
    as_on_windows = environment() | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, input=b"", env=as_on_windows, capture_output=True, timeout=120)

    assert done.returncode == 0, done.stderr
    assert "ёж" in done.stdout.decode().lower()
