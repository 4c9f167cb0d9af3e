"""A refusal as the body of an error answer."""

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.schemas.problems import meaning_of


def document_of(refusal: Refusal, prefix: str = "") -> Json:
    """It has the shape of a `Problem`. `prefix` is the path under which the service is mounted."""
    status, title = meaning_of(refusal.code)
    document: Json = {
        "type": f"{prefix}/problems/{refusal.code}",
        "title": title,
        "status": status,
        "detail": refusal.detail,
        "code": refusal.code,
        "message": refusal.message,
        "values": refusal.values,
    }
    if refusal.faults:
        document["errors"] = [
            {f.kind: f.place, "detail": f.detail, "reason": f.reason, "values": f.values}
            for f in refusal.faults
        ]
    return document
