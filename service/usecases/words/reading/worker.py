"""Reading an upload in a process of its own, whose memory is bounded."""

import sys

from service.usecases.words.reading.found import unreadable
from service.usecases.words.reading.upload import Hints, Upload, read_upload

MAX_MEMORY = 512 * 2**20


def read_in_worker(content: bytes, hints: Hints) -> Upload:
    # openpyxl imports NumPy if it can, only to know its types, and NumPy reserves memory per core.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, hard))
    try:
        return read_upload(content, hints)
    except MemoryError:
        pass  # Its traceback holds all the memory until this block is left.
    raise unreadable("The file takes too much memory to read. Send the words as text or CSV.")
