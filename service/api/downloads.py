"""Routes that give a page of JSON or, with `?format=csv`, everything as one file."""

from collections.abc import AsyncIterator
from typing import Any

from starlette.responses import Response, StreamingResponse


def or_csv(operation: dict[str, Any]) -> dict[str, Any]:
    """The keywords for such a route, from those that `describing.operation` gives."""
    operation["responses"][200]["content"] = {"text/csv": {"schema": {"type": "string"}}}
    return operation


def csv_download(name: str, file: AsyncIterator[str]) -> Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="{name}.csv"',
    }
    return StreamingResponse(file, 200, headers, "text/csv")
