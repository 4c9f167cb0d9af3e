"""Every answer that a test sees is checked against the OpenAPI document."""

from functools import cache

from pydantic import TypeAdapter

from service.api.routers import routes_for
from service.app import openapi_document
from service.catalog import CATALOG
from service.shapes.problems import Problem
from tests.support.problems import check_problem

_adapter = cache(TypeAdapter)


def check_answer(response, catalog=CATALOG):
    response.read()
    if response.headers.get("content-type") == "application/problem+json" and response.content:
        check_problem(response.json())
    # As it was sent, since a group's name may hold a slash.
    method, path = response.request.method, response.request.url.raw_path.decode().split("?")[0]
    routes = routes_for(catalog)
    route = next((r for r in routes if method in r.methods and r.path_regex.match(path)), None)
    if route is None or not route.include_in_schema:
        return
    documented = openapi_document(catalog)["paths"][route.path][method.lower()]["responses"]
    if response.status_code != 500:
        assert str(response.status_code) in documented, f"Undocumented: {response.text}"
    if response.is_error:
        assert response.headers["content-type"] == "application/problem+json"
        problem = Problem.model_validate_json(response.content, strict=True, extra="forbid")
        assert problem.status == response.status_code
        if problem.status != 500:
            assert f"`{problem.code}`" in documented[str(problem.status)]["description"]
    elif "idempotent-replayed" in response.headers:
        return  # It is as it was first given, which may have been by an earlier release.
    elif route.response_model and response.headers["content-type"] == "application/json":
        _adapter(route.response_model).validate_json(response.content, strict=True, extra="forbid")
