"""Parlour inside another app, as the manual shows it, under a plain uvicorn."""

from playwright.sync_api import expect

from tests.project.test_docs import blocks
from tests.support.play import answer
from tests.support.server import Server
from tests.web.test_access import follow_link_to_docs

RUN_THE_HOST = """
import sys, uvicorn
app.get("/healthz")(lambda: "The host is up.")
uvicorn.run(app, port=int(sys.argv[-1]))
sys.exit()
"""


def test_the_page_the_docs_and_a_stream_work_and_the_host_still_stops(visit):
    [(_, host)] = blocks("sites.md", "py file")
    with Server("sqlite://", prelude=host + RUN_THE_HOST) as server:
        table = answer(server.http.post("/games/v1/tables", json={"game": "roulette"}), 201)
        visitor = visit(server, prefix="/games")
        visitor.open(f"table/{table['id']}")
        guest = {"table": table["id"], "name": "Bo"}
        answer(server.http.post("/games/v1/games/roulette/sessions", json=guest), 201)
        expect(visitor.find("#seats")).to_contain_text("Bo")
        follow_link_to_docs(visitor)
        assert "games are" not in server.http.get("/games/v1/nowhere").json()["detail"]

        with server.http.stream("GET", f"/games/v1/tables/{table['id']}/stream") as stream:
            server.process.terminate()
            server.process.wait(30)
            assert b'"opened"' in stream.read()
        assert "Application shutdown complete" in server.log()
        assert "Traceback" not in server.log()
