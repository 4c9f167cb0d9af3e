"""What requests and answers look like. A docstring here is a description in /docs."""

import inspect
from pathlib import Path

# Before Python 3.13, pydantic finds a model's docstrings by asking which module each frame is in.
# For the import system's own frames, `inspect` would search every module every time, which
# trebles the time to start.
for _name in ("importlib._bootstrap", "importlib._bootstrap_external"):
    inspect.modulesbyfile[str(Path(f"<frozen {_name}>").absolute())] = _name
