"""The link that invites people to a table, and its QR code."""

import io

import segno

from service.domain.refusal import Refusal
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.tables import access


def link_to(context: Context, id: str) -> str | None:
    address = context.settings.public_url
    return f"{address}/#table/{id}" if address else None


async def qr_code(context: Context, caller: Caller, id: str) -> bytes:
    """An SVG image, which fills whatever size a page gives it."""
    table = await context.database.read(access.watched, context, caller, id)
    link = link_to(context, table.id)
    if link is None:
        raise Refusal(
            "not_found",
            "This server does not know the address at which others reach it, so its tables have "
            "no link. Start it with `parlour serve --share`, or set PARLOUR_PUBLIC_URL.",
            "This table has no link that other devices can open.",
        )
    image = io.BytesIO()
    # The background is drawn too, because a camera cannot read black squares on a dark page.
    segno.make_qr(link).save(image, kind="svg", omitsize=True, light="white")
    return image.getvalue()
