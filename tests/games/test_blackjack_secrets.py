"""The face-down card is in no answer until its round ends.

Two rounds that differ only in that card must look exactly alike, from everywhere.
"""

import re

from tests.support.play import Sitting, answer, bot
from tests.support.tables import Table

FACE_DOWN = ["2C", "9C", "KC"]
MOVES = [("deals", {"amount": 10}), ("splits", {}), ("hits", {})]
REFUSED = [("deals", {"amount": 10}), ("splits", {"amount": 10})]


def cards(face_down):
    """Two eights are split. After `MOVES` the first hand has bust, and the second is in play.

    That one has 13, so a hint that looked at the face-down card would differ.
    """
    return ["8H", "9D", "8S", face_down, "TH", "5H", "KH"] + ["5D"] * 5


def seen_in_a_round(api, sitting, look_elsewhere):
    texts = []
    for number, (action, body) in enumerate(MOVES):
        first, retry = (sitting.post(action, key=f"k{number}", **body) for _ in range(2))
        assert answer(first) == answer(retry)
        refusals = [sitting.post(action, **body) for action, body in REFUSED]
        assert all(refusal.is_error for refusal in refusals)
        reads = [api.get(sitting.path + path, headers=sitting.headers) for path in ("", "/moves")]
        texts += [each.text for each in (first, retry, *refusals, *reads, *look_elsewhere())]
    assert sitting.get()["state"]["playing"] == 1
    return "\n".join(texts)


def test_no_answer_history_retry_event_or_result_depends_on_the_face_down_card(api):
    seen = set()
    for face_down in FACE_DOWN:
        table = Table(api, "blackjack", cards(face_down), play="apart")
        seat = table.sit("Ann")
        parts = (
            "",
            "/events?after=0",
            "/results",
            "/results?format=csv",
            "/moves",
            "/moves?format=csv",
        )

        def look(table=table, parts=parts):
            found = [api.get(table.path + part, headers=table.host) for part in parts]
            assert [each.status_code for each in found] == [200] * len(parts)
            return found

        text = seen_in_a_round(api, seat, look)
        seen.add(text.replace(seat.opened["id"], "").replace(table.id, ""))

        card = (
            f'"{face_down}"'  # With its quotes, since a table's random id may hold those letters.
        )
        assert card in seat.post("stands").text
        # A retry gives the first answer again, even now that the card is known.
        assert card not in seat.post("deals", key="k0", amount=10).text
        table.close()
        stream = api.get(f"{table.path}/stream?after=0").text
        assert ("Ann" in stream, card in stream) == (True, False)
    assert len(seen) == 1


def test_a_players_own_pages_do_not_depend_on_the_face_down_card(api, monkeypatch):
    """A player's cards cannot be scripted, so the draws are set from inside."""
    seen = set()
    for face_down in FACE_DOWN:
        left = iter(cards(face_down))
        monkeypatch.setattr(
            "service.domain.chance.SeededChance.choice", lambda *_, left=left: next(left)
        )
        ann = bot("ann")
        sitting = Sitting(api, "blackjack", headers=ann)
        paths = ["/v1/players/me" + part for part in ("", "/sessions", "/ledger")]
        paths += ["/v1/games/blackjack/sessions/current", "/v1/leaderboards/balance"]

        def look(paths=paths, ann=ann):
            return [api.get(path, headers=ann).raise_for_status() for path in paths]

        text = seen_in_a_round(api, sitting, look)
        seen.add(re.sub(r'"(\w*id|commitment|session)":("[\w-]+"|\d+)', "", text))
        assert api.delete("/v1/players/me", headers=ann).status_code == 204
    assert len(seen) == 1


def test_the_seed_that_would_give_the_card_away_waits_for_the_end_of_the_session(parlour):
    sitting = Sitting(parlour, "blackjack", chance={"mode": "seeded", "seed": "hush"})

    assert "hush" not in sitting.post("deals", amount=10).text
    assert "hush" in sitting.post("quit").text
