"""What each of the administrators' commands does. The chat layer decides who may use them."""

from typing import Literal

from .calls import Visit
from .commands import balance
from .replies import Reply
from .typed import chips

Change = Literal["give", "take", "set"]
Setting = Literal["starting_chips", "bonus_chips", "table_seconds", "money", "timezone", "wheel"]


async def wallet(visit: Visit, change: Change, user: str, amount: str) -> Reply:
    await visit.look_up(user)
    count = chips(amount)
    body = {"give": {"amount": count}, "take": {"amount": -count}, "set": {"balance": count}}
    reason = {"reason": f"Changed by {visit.asker.name} ({visit.asker.user})"}
    await visit.ask("POST", "players/me/adjustments", body[change] | reason, user)
    return await balance(visit, user)


async def set_up(visit: Visit, setting: Setting, value: str) -> Reply:
    if setting == "wheel":
        # A game's options are replaced whole, so the others are sent again.
        others = (await visit.ask("GET", visit.group_path))["options"].get("roulette", {})
        options = {"roulette": others | {"wheel": value}}
        await visit.ask("PATCH", visit.group_path, {"options": options})
    else:
        is_text = setting in ("money", "timezone")
        await visit.ask("PATCH", visit.group_path, {setting: value if is_text else chips(value)})
    return Reply("Done.")


async def reset(visit: Visit, confirm: str) -> Reply:
    if confirm.strip().lower() != "everyone":
        return Reply("This starts every wallet and board again. To confirm, write: everyone")
    await visit.ask("POST", f"{visit.group_path}/resets")
    return Reply("A new season has begun.")


async def erase(visit: Visit, user: str) -> Reply:
    player = await visit.look_up(user)
    await visit.ask("DELETE", "players/me", user=user)
    return Reply(f"{player['name']} has been erased.")
