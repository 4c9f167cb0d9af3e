"""The examples in the OpenAPI document, as requests."""

from service.app import openapi_document

DOCUMENT = openapi_document()


def example_body(method, path):
    """The keywords with which httpx sends an operation's first example."""
    content = DOCUMENT["paths"][path][method.lower()].get("requestBody", {}).get("content", {})
    if "text/plain" in content:
        return {"content": "otter"}
    if not (described := content.get("application/json")):
        return {}
    name = described["schema"].get("$ref", "").rpartition("/")[2]
    listed = [example["value"] for example in described.get("examples", {}).values()]
    example = (listed or DOCUMENT["components"]["schemas"][name].get("examples", [{}]))[0]
    return {"json": example | {"runs": 1} if "runs" in example else example}
