"""Start the bot, with its settings taken from the environment."""

import os
import sys

from .calls import connect
from .client import Bot
from .slash import add_commands

if missing := [name for name in ("DISCORD_TOKEN", "PARLOUR_OPERATOR_KEY") if not os.getenv(name)]:
    sys.exit(f"Set {' and '.join(missing)} first. See docs/bots.md.")

url = os.getenv("PARLOUR_URL", "http://127.0.0.1:8000")
bot = Bot(connect(url, os.environ["PARLOUR_OPERATOR_KEY"]))
add_commands(bot)
bot.run(os.environ["DISCORD_TOKEN"])
