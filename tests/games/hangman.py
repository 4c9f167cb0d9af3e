"""Playing hangman over HTTP in few words."""

from tests.support.play import Sitting, answer

SEEDED = {"mode": "seeded", "seed": "lesson 3"}


class Gallows(Sitting):
    def __init__(self, api, *words, **options):
        chance = {"mode": "scripted", "outcomes": words} if words else SEEDED
        super().__init__(api, "hangman", chance=chance, options=options)

    def guess(self, *guesses):
        """The last guess's move."""
        return [self.play("guesses", guess=guess) for guess in guesses][-1]

    def state_after(self, *guesses):
        return self.guess(*guesses)["session"]["state"]


def upload(api, content, **query):
    return answer(api.post("/v1/word-lists", content=content, params=query), 201)


def refusal_to_open(api, *words, **options):
    """The first fault."""
    chance = {"mode": "scripted", "outcomes": words} if words else SEEDED
    response = api.post("/v1/games/hangman/sessions", json={"options": options, "chance": chance})
    return answer(response, 422)["errors"][0]
