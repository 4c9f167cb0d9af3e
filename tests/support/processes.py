"""Looking at the processes that a test has started, through `ps`."""

import subprocess
from typing import NamedTuple


class _Process(NamedTuple):
    pid: int
    parent: int
    kibibytes: int
    command: str


def children_of(pid: int, running: str = "") -> list[int]:
    return [each.pid for each in _living() if each.parent == pid and running in each.command]


def is_alive(pid: int) -> bool:
    return any(each.pid == pid for each in _living())


def resident_bytes(pid: int) -> int:
    return next(each.kibibytes * 1024 for each in _living() if each.pid == pid)


def _living() -> list[_Process]:
    command = ["ps", "-A", "-ww", "-o", "pid=,ppid=,rss=,stat=,args="]
    table = subprocess.check_output(command, text=True, errors="replace")
    rows = (line.split(maxsplit=4) for line in table.splitlines())
    return [
        _Process(int(pid), int(parent), int(kibibytes), "".join(args))
        for pid, parent, kibibytes, state, *args in rows
        if state[0] != "Z"
    ]
