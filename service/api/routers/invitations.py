"""Inviting people to a shared table."""

from fastapi import Response

from service.api.dependencies import CallerDep, ContextDep, TableId
from service.api.describing import operation
from service.api.route import new_router
from service.usecases.tables import invitations

_SVG = "image/svg+xml"

router = new_router("Tables", "/v1/tables")

_QR_CODE = operation("Get the QR code", None, "forbidden", "not_found")
_QR_CODE["responses"][200] = {
    "description": "An image for an `<img>` element, at any size.",
    "content": {_SVG: {"schema": {"type": "string"}}},
}


@router.get("/{id}/qr", **_QR_CODE, response_class=Response)
async def get_table_qr(context: ContextDep, caller: CallerDep, id: TableId) -> Response:
    """The table's `url` as a QR code, for anyone who has its id. It is 404 if `url` is null."""
    return Response(await invitations.qr_code(context, caller, id), media_type=_SVG)
