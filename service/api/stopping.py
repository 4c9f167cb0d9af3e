"""Hearing that the server has been told to stop, which ASGI says only once requests are done."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


def stop_signals() -> list[int]:
    """Windows cannot send SIGTERM to another process, and stops a server with SIGBREAK."""
    names = ("SIGINT", "SIGTERM", "SIGBREAK")
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


@contextmanager
def on_stop_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Runs `callback` on this loop, as well as the handler that the server has set."""
    loop = asyncio.get_running_loop()
    is_main = threading.current_thread() is threading.main_thread()
    signals = stop_signals() if is_main else []
    handlers = {
        each: found
        for each in signals
        if callable(found := signal.getsignal(each)) and found is not signal.default_int_handler
    }

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        handlers[number](number, frame)

    for each in handlers:
        signal.signal(each, handle)
    try:
        yield
    finally:
        for each, handler in handlers.items():
            # A server that has stopped has already put back the handlers that it found.
            if signal.getsignal(each) is handle:
                signal.signal(each, handler)
