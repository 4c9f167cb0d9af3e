"""The draws of each run. They follow from the seed and the run's number, whatever is bet.

Luck comes in blocks of 64 hashed numbers, so it does not matter who plays which run. Nothing rides
on a simulation, so it need not be secret.
"""

import secrets
import struct
from array import array
from collections.abc import Iterator, Sequence
from hashlib import blake2b, shake_128
from itertools import count

BLOCK = 64


def new_seed() -> str:
    return secrets.token_hex(8)


class Luck:
    """One byte for each draw, among fewer than 256 outcomes. Use `luck_of` to get the right one."""

    # The type of the numbers in a `block`, as NumPy and `array` spell it.
    typecode = "B"

    def __init__(self, seed: str, kinds: Sequence[int]) -> None:
        self._seeded = blake2b(f"{seed}:".encode())
        # The top few bytes would favour the first draws. They are blanks: nothing is drawn.
        self.blank = max(kinds) + 1
        self.kind_of_byte = (bytes(kinds) * (256 // len(kinds))).ljust(256, bytes([self.blank]))
        self._blanks = bytes(range(256 - 256 % len(kinds), 256))

    def kinds(self, run: int) -> Iterator[int]:
        """One run's draws, without end."""
        for block in count():
            hasher = self._seeded.copy()
            hasher.update(b"%d:%d" % (run, block))
            yield from hasher.digest().translate(self.kind_of_byte, self._blanks)

    def block(self, runs: Sequence[bytes], block: int) -> bytes:
        """One block of each of these runs, blanks included. A run's number is given in digits."""
        digests, suffix, copy = [], b":%d" % block, self._seeded.copy
        for run in runs:
            hasher = copy()
            hasher.update(run + suffix)
            digests.append(hasher.digest())
        return b"".join(digests).translate(self.kind_of_byte)


class WideLuck(Luck):
    """Eight bytes for each draw. That favours no outcome by as much as one part in 10^14."""

    typecode = "I"
    _numbers = struct.Struct(f"<{BLOCK}Q")

    def __init__(self, seed: str, kinds: Sequence[int]) -> None:
        self._seed, self._kinds = f"{seed}:".encode(), kinds

    def kinds(self, run: int) -> Iterator[int]:
        for block in count():
            yield from self._drawn(b"%d" % run, block)

    def block(self, runs: Sequence[bytes], block: int) -> bytes:
        drawn = array(self.typecode)
        for run in runs:
            drawn.fromlist(self._drawn(run, block))
        return drawn.tobytes()

    def _drawn(self, run: bytes, block: int) -> list[int]:
        hashed = shake_128(b"%b%b:%d" % (self._seed, run, block)).digest(self._numbers.size)
        kinds, outcomes = self._kinds, len(self._kinds)
        return [kinds[number % outcomes] for number in self._numbers.unpack(hashed)]


def luck_of(seed: str, kinds: Sequence[int]) -> Luck:
    """`kinds` has a number for each equally likely outcome, which is what a draw of it gives."""
    return (Luck if len(kinds) < 256 else WideLuck)(seed, kinds)
