"""A group's settings, and looking up groups and their players."""

import pytest

from service.catalog import CATALOG
from service.client import Parlour, ParlourError
from tests.support.database import tables_in_use
from tests.support.play import OPERATOR, OPERATOR_KEY, all_items, answer, bot, refused, sign_up
from tests.support.players import ME, adjust

GUILD = "/v1/groups/guild"
DEFAULTS = {
    "id": "guild",
    "players": 0,
    "starting_chips": 1000,
    "bonus_chips": 100,
    "bonus_hours": 24,
    "money": "${amount}",
    "table_seconds": 30,
    "max_stake": 0,
    "timezone": "UTC",
    "options": {},
}
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def get(api, path=GUILD):
    return answer(api.get(path, headers=OPERATOR))


def patch(api, path=GUILD, **body):
    return api.patch(path, json=body, headers=OPERATOR)


def test_any_name_has_the_services_defaults_and_looking_stores_nothing(open_api, database_url):
    api = open_api(starting_chips=7)

    assert get(api) == DEFAULTS | {"starting_chips": 7}
    assert get(api, f"{GUILD}/players") == get(api, "/v1/groups") == {"items": [], "next": None}
    refused(api.get(f"{GUILD}/players/ann", headers=OPERATOR), "not_found")
    refused(api.get(f"{GUILD}/players/ann", headers=bot("ann")), "not_found")
    answer(api.get(GUILD, headers=bot("ann")))
    assert tables_in_use(database_url) == set()


def test_a_patch_changes_what_it_names_and_null_restores_a_default(api):
    first = {"starting_chips": 0, "bonus_hours": 0.5, "money": "{amount} gold"}
    second = {"bonus_chips": 5, "table_seconds": 10}

    assert answer(patch(api, **first)) == DEFAULTS | first
    assert answer(patch(api, **second)) == answer(patch(api)) == DEFAULTS | first | second
    assert answer(patch(api, **dict.fromkeys(first))) == get(api) == DEFAULTS | second


def test_a_patch_replaces_a_games_options_whole_and_leaves_the_other_games(api):
    words = {"hangman": {"word_list": "common", "lives": 6}}
    answer(patch(api, options=words | {"over-under": {"min_bet": 5, "max_bet": 50}}))

    dice = {"over-under": {"max_bet": 500}}
    assert answer(patch(api, options=dice))["options"] == words | dice
    assert answer(patch(api, options={"hangman": None}))["options"] == dice
    assert answer(patch(api, options=None)) == get(api) == DEFAULTS


@on_sqlite
def test_the_client_reads_a_groups_options_for_every_game(api):
    chosen = {"over-under": {"min_bet": 5}, "slots": {"max_bet": 50}}

    options = Parlour(api, OPERATOR_KEY).change_group("guild", options=chosen).options

    assert (options.over_under.min_bet, options.slots.max_bet, options.craps) == (5, 50, None)
    assert options.model_dump().keys() == CATALOG.keys()


@on_sqlite
def test_settings_that_nobody_could_play_under_are_refused_and_named(api):
    for body, pointer in [
        ({"money": "gold"}, "#/money"),
        ({"money": "{amount} {amount}"}, "#/money"),
        ({"money": "{amount}\n"}, "#/money"),
        ({"starting_chips": -1}, "#/starting_chips"),
        ({"bonus_chips": 0}, "#/bonus_chips"),
        ({"table_seconds": 3601}, "#/table_seconds"),
        ({"players": 3}, "#/players"),
        ({"options": {"poker": {}}}, "#/options/poker"),
        ({"options": {"over_under": {}}}, "#/options/over_under"),
        ({"options": {"craps": {"min_bet": 9, "max_bet": 5}}}, "#/options/craps"),
        ({"options": {"hangman": {"word_list": "none"}}}, "#/options/hangman/word_list"),
        ({"options": {"hangman": {"word_list": "food", "min_length": 39}}}, "#/options/hangman"),
    ]:
        problem = refused(patch(api, **{"bonus_hours": 1} | body), "invalid_request")
        assert problem["errors"][0]["pointer"].startswith(pointer), problem
    assert get(api) == DEFAULTS
    assert get(api, "/v1/groups")["items"] == []


def test_wallets_follow_their_own_groups_settings(api):
    old, new, stranger = bot("old"), bot("new"), bot("new", "other")
    answer(api.get(ME, headers=old))
    answer(patch(api, starting_chips=50, bonus_chips=7, bonus_hours=0.5))

    paid = [answer(api.post(f"{ME}/bonuses", headers=each)) for each in (old, new, stranger)]
    assert [entry["balance"] for entry in paid] == [1007, 57, 1100]
    assert api.post(f"{ME}/bonuses", headers=new).headers["retry-after"] == "1800"


@on_sqlite
@pytest.mark.parametrize("money", ["${amount}", "{amount} gold", r"\1 {0} {amount}%s $5 {{}}"])
def test_money_is_plain_text_around_the_amount(api, money):
    answer(patch(api, money=money))
    taking = api.post(f"{ME}/adjustments", json={"amount": -1_000_001}, headers=bot("ann"))

    needed, held = money.replace("{amount}", "1,000,001"), money.replace("{amount}", "1,000")
    assert (
        f"needs {needed}, and you have {held}." in refused(taking, "insufficient_funds")["message"]
    )


def test_groups_are_listed_if_they_have_players_or_have_been_changed(api):
    for user, group in [("ann", "b"), ("bob", "b"), ("ann", "d"), ("ann", "gone")]:
        answer(api.get(ME, headers=bot(user, group)))
    for group in "cba":
        answer(patch(api, f"/v1/groups/{group}", bonus_chips=1))
    api.delete(ME, headers=bot("ann", "gone"))
    sign_up(api)

    listed = all_items(api, "/v1/groups", OPERATOR, limit=1)[::-1]
    assert [(each["id"], each["players"]) for each in listed] == list(
        zip("abcd", [0, 2, 0, 1], strict=True)
    )
    assert answer(api.get("/v1/groups?limit=4", headers=OPERATOR))["next"] is None
    problem = refused(api.get("/v1/groups?cursor=ff", headers=OPERATOR), "invalid_request")
    assert problem["errors"][0]["parameter"] == "cursor"


def test_a_groups_players_are_shown_as_they_see_themselves(api):
    for amount, user in enumerate(["ann", "bob", "cy"], 1):
        adjust(api, bot(user), amount=amount)
    answer(api.get(ME, headers=bot("di", "other")))
    bet = {"bets": [{"type": "pass", "amount": 10}]}
    answer(api.post("/v1/games/craps/sessions/current/bets", json=bet, headers=bot("bob")))
    selves = [answer(api.get(ME, headers=bot(user))) for user in ("ann", "bob", "cy")]

    assert all_items(api, f"{GUILD}/players", OPERATOR, limit=2) == selves
    assert get(api, f"{GUILD}/players/bob") == selves[1]
    refused(api.get(f"{GUILD}/players/di", headers=OPERATOR), "not_found")


def test_a_name_may_hold_anything_that_the_header_takes(api):
    operator = Parlour(api, OPERATOR_KEY)
    names = ["a/b", "a/players", "a/players/b", "a%2Fb", "..", "50% + ?#", "Ёж", "/v1/groups/"]
    for chips, name in enumerate(names):
        operator.change_group(name, starting_chips=chips)
        player = operator.as_user(name, name).me()

        assert (player.group, player.balance) == (name, chips)
        assert operator.group_player(name, name) == player
        assert list(operator.group_players(name)) == [player]
    assert sorted(group.id for group in operator.groups()) == sorted(names)


@on_sqlite
@pytest.mark.parametrize("prefix", ["", "/parlour"])
def test_a_slash_in_a_name_survives_a_proxys_prefix(open_api, prefix):
    api = open_api(root_path="/parlour")

    assert get(api, f"{prefix}/v1/groups/a%2Fb")["id"] == "a/b"
    refused(api.put(f"{prefix}/v1/groups/a%2Fb", headers=OPERATOR), "method_not_allowed")


@on_sqlite
def test_a_name_that_the_header_would_refuse_is_refused_in_a_path(api):
    for path, parameter in [
        *((name, "group") for name in ("x" * 101, "%20", "%ff", "a%00")),
        *((f"guild/players/{name}", "user") for name in ("x" * 41, "%ff")),
    ]:
        problem = refused(api.get(f"/v1/groups/{path}", headers=OPERATOR), "invalid_request")
        assert problem["errors"][0]["parameter"] == parameter


def test_the_client_runs_a_group(api):
    operator = Parlour(api, OPERATOR_KEY)
    ann = operator.as_user("ann", "7")
    group = operator.change_group(7, starting_chips=50, options={"over-under": {"max_bet": 9}})

    assert group.options.over_under.max_bet == 9
    assert ann.set_balance(80).amount == 30
    with pytest.raises(ParlourError, match="No user"):
        ann.transfer("bob", 5)
    ann.transfer("bob", 5, create=True)
    top = ann.leaderboard(limit=1)
    assert ann.leaderboard(cursor=top.next).items[0].value == 55
    assert ann.leaderboard("net", period="week", ago=1).ends_at is not None
    assert operator.reset_group(7) == operator.group(7)
    assert ann.me().balance == 50
    operator.erase_group(7)
    assert list(operator.groups()) == []


@on_sqlite
def test_a_client_goes_on_with_its_new_token(api):
    old = Parlour(api).sign_up("Ann")
    client = Parlour(api, old.token)

    assert client.replace_token().token != old.token
    assert client.me().id == old.id
