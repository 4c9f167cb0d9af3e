"""Looking at the processes that a test has started, through `ps`."""

import subprocess


def children_of(pid: int) -> list[int]:
    return [child for child, parent, _ in _living() if parent == pid]


def is_alive(pid: int) -> bool:
    return any(each == pid for each, _, _ in _living())


def resident_bytes(pid: int) -> int:
    return next(kib * 1024 for each, _, kib in _living() if each == pid)


def _living() -> list[tuple[int, int, int]]:
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss=,stat="], text=True)
    rows = map(str.split, table.splitlines())
    return [
        (int(pid), int(parent), int(kib)) for pid, parent, kib, state in rows if state[0] != "Z"
    ]
