"""Playing over HTTP in few words."""

from urllib.parse import quote

from service.catalog import CATALOG

# The games that can be played with no table.
SOLO_GAMES = [id for id, game in CATALOG.items() if not game.is_match]
OPERATOR_KEY = "an-operator-key-for-tests"
OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}


def bot(user, group="guild"):
    """The headers with which the operator acts for a user."""
    return OPERATOR | {"Parlour-Player": f"{quote(group, safe='')}/{quote(user, safe='')}"}


def sign_up(api, name="Ann"):
    """A new player's headers."""
    return bearing(answer(api.post("/v1/players", json={"name": name}), 201)["token"])


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


def answer(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, code):
    assert response.is_error, response.text
    assert response.json()["code"] == code, response.text
    return response.json()


def all_items(api, path, headers=None, limit=500):
    """Every page's items, oldest first."""
    items, query = [], {"limit": limit}
    while True:
        page = answer(api.get(path, params=query, headers=headers))
        items += page["items"]
        if page["next"] is None:
            return items[::-1]
        query["cursor"] = page["next"]


class Sitting:
    """A session. Keywords are the fields of a request's body."""

    def __init__(self, api, game, outcomes=None, headers=None, **body):
        if outcomes is not None:
            body["chance"] = {"mode": "scripted", "outcomes": outcomes}
        self.api, self.headers = api, headers or {}
        self.opened = answer(
            api.post(f"/v1/games/{game}/sessions", json=body, headers=headers), 201
        )
        self.path = f"/v1/games/{game}/sessions/{self.opened['id']}"

    def post(self, action, key=None, **body):
        headers = self.headers | ({} if key is None else {"Idempotency-Key": key})
        return self.api.post(f"{self.path}/{action}", json=body, headers=headers)

    def play(self, action, **body):
        return answer(self.post(action, **body))

    def refuses(self, code, action, **body):
        """The problem, once it is clear that nothing has changed."""
        before = self.get()
        problem = refused(self.post(action, **body), code)
        assert self.get() == before
        return problem

    def get(self):
        return answer(self.api.get(self.path, headers=self.headers))

    def moves(self):
        return all_items(self.api, f"{self.path}/moves", self.headers)
