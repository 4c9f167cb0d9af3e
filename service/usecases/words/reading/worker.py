"""Reading an upload in a process of its own, whose memory is bounded."""

import sys

from service.usecases.words.reading.found import Hints, unreadable
from service.usecases.words.reading.upload import Upload, read_upload

MAX_MEMORY = 512 * 2**20


def read_in_worker(content: bytes, hints: Hints, opens_other_sheets: bool) -> Upload:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, hard))
        # A workbook that needs more aborts this process, which should leave no dump behind.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        return read_upload(content, hints, opens_other_sheets=opens_other_sheets)
    except MemoryError:
        pass  # Its traceback holds all the memory until this block is left.
    raise unreadable("The file takes too much memory to read. Send the words as text or CSV.")
