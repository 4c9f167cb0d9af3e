"""Getting out of a system, which is usually a loop without end."""

import sys
from types import FrameType
from typing import Any, NoReturn

# How often a system may catch `RunOver` and play on, before it is raised inside the handler.
_PATIENCE = 3


class RunOver(BaseException):
    """Raised by the move after a run's last. `except Exception` does not catch it."""


class Stopper:
    """It is made in the frame that calls the system, and for one call."""

    def __init__(self) -> None:
        self.times = 0
        self._caller = sys._getframe(1)
        self._lines_to_pass = 0

    def stop(self) -> NoReturn:
        self.times += 1
        if self.times > _PATIENCE:
            self._raise_again_in_the_handler()
        raise RunOver

    def _raise_again_in_the_handler(self) -> None:
        """A bare `except:` in a loop would swallow every `RunOver`, and Ctrl-C too.

        A trace function can raise between two lines, as a debugger does to quit. Each attempt
        waits one line longer, so that one of them falls outside all of the system's `try` blocks.
        """
        self._lines_to_pass = self.times - _PATIENCE
        frame = sys._getframe().f_back
        while frame and frame is not self._caller:
            if not frame.f_globals.get("__name__", "").startswith("service.lab."):
                frame.f_trace = self._trace
            frame = frame.f_back
        sys.settrace(lambda *_: None)

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            self._lines_to_pass -= 1
            if self._lines_to_pass <= 0:
                raise RunOver
        return self._trace
