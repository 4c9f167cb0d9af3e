"""Shared tables for the page's tests, in few words."""

from playwright.sync_api import expect

from tests.support.play import answer

# Headless Chromium calls every tab visible.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class SharedTable:
    """A table opened through the API. Keywords are the fields of the request's body."""

    def __init__(self, api, game, outcomes=None, **body):
        if outcomes is not None:
            body["chance"] = {"mode": "scripted", "outcomes": outcomes}
        opened = answer(api.post("/v1/tables", json={"game": game} | body), 201)
        self.api, self.game, self.id, self.key = api, game, opened["id"], opened["host_key"]
        self.address = f"table/{self.id}"
        self.hosts_address = f"{self.address}?host={self.key}"

    def as_host(self, method, path=""):
        headers = {"Authorization": f"Bearer {self.key}"}
        response = self.api.request(method, f"/v1/tables/{self.id}{path}", headers=headers)
        return response.raise_for_status()

    def draw(self):
        return self.as_host("POST", "/draws").json()

    def seat(self, name):
        """Seats someone who plays through the API, and gives a function for their moves."""
        sessions = f"/v1/games/{self.game}/sessions"
        id = answer(self.api.post(sessions, json={"table": self.id, "name": name}), 201)["id"]
        return lambda action, **body: answer(self.api.post(f"{sessions}/{id}/{action}", json=body))

    def welcome(self, visitor, name):
        visitor.open(self.address)
        sit_down(visitor, name)
        return visitor


def sit_down(visitor, name):
    """As a newcomer does: with no click first."""
    expect(visitor.field("Your name")).to_be_focused()
    visitor.page.keyboard.type(name)
    visitor.page.keyboard.press("Enter")
    expect(visitor.find("#view:not([inert]) #seats .mine .name")).to_have_text(name)


def sees_seats(visitor, *seats):
    """Each seat is its name and its score."""
    expect(visitor.find("#seats :is(.name, .score)")).to_have_text(
        [part for seat in seats for part in seat]
    )
