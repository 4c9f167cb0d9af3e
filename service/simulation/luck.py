"""The draws of each run. They follow from the seed and the run's number, whatever is bet.

Luck comes in blocks of 64 hashed bytes, so it does not matter who plays which run. Nothing rides on
a simulation, so it need not be secret.
"""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count

BLOCK = 64


class Luck:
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
