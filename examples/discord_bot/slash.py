"""The slash commands as Discord lists them. A docstring is the line that it shows for each."""

from typing import Any

import discord
from discord import app_commands

from . import admin, commands, duels
from .client import Bot, Interaction, answer

_AMOUNT = "Such as 100, 1.5k, half or all"
_PLAYER = "Someone who has played here"


@app_commands.command()
@app_commands.describe(user="Leave this out to see your own")
async def balance(interaction: Interaction, user: discord.User | None = None) -> None:
    """Show a player's chips."""
    await answer(interaction, lambda visit: commands.balance(visit, str(user.id) if user else None))


@app_commands.command()
async def history(interaction: Interaction) -> None:
    """See why your balance has changed."""
    await answer(interaction, commands.history)


@app_commands.command()
async def daily(interaction: Interaction) -> None:
    """Claim your bonus."""
    await answer(interaction, commands.daily)


@app_commands.command()
@app_commands.describe(user=_PLAYER, amount=_AMOUNT)
async def give(interaction: Interaction, user: discord.User, amount: str) -> None:
    """Give some of your chips away."""
    await answer(interaction, lambda visit: commands.give(visit, str(user.id), amount))


@app_commands.command()
@app_commands.describe(board="Chips held, winnings in a period, words, or this channel's roulette")
async def top(interaction: Interaction, board: commands.Board = "balance") -> None:
    """Show a leaderboard."""
    await answer(interaction, lambda visit: commands.top(visit, board))


@app_commands.command()
@app_commands.describe(amount=_AMOUNT)
async def slots(interaction: Interaction, amount: str) -> None:
    """Spin the reels."""
    await answer(interaction, lambda visit: commands.slots(visit, amount))


@app_commands.command()
@app_commands.describe(on="Such as red, odd, 17, dozen 2 or split 17 20", amount=_AMOUNT)
async def roulette(interaction: Interaction, on: str, amount: str) -> None:
    """Bet on this channel's next spin."""
    announcer = interaction.client.announcer
    await answer(interaction, lambda visit: commands.roulette(visit, announcer, on, amount))


@app_commands.command()
@app_commands.describe(guess="A letter or the whole word. Leave this out to start a word")
async def hangman(interaction: Interaction, guess: str | None = None) -> None:
    """Play this channel's word."""
    await answer(interaction, lambda visit: commands.hangman(visit, guess))


@app_commands.command()
@app_commands.describe(amount="An even amount, such as 100 or 1k, or half or all")
async def blackjack(interaction: Interaction, amount: str) -> None:
    """Play a hand against the dealer."""
    await answer(interaction, lambda visit: commands.blackjack(visit, amount))


@app_commands.command()
@app_commands.describe(amount=f"{_AMOUNT}. Leave this out to play for nothing")
async def duel(interaction: Interaction, amount: str | None = None) -> None:
    """Challenge this channel to a game of Pig. The winner takes both stakes."""
    announcer = interaction.client.announcer
    await answer(interaction, lambda visit: duels.duel(visit, announcer, amount))


# These are only for those who may manage the server. `answer` checks that.
manage = app_commands.Group(
    name="admin",
    description="Look after this server's games.",
    default_permissions=discord.Permissions(manage_guild=True),
)


@manage.command()
@app_commands.describe(
    change="Whether to give the amount, take it, or set the wallet to it",
    user=_PLAYER,
    amount="Such as 100 or 1.5k",
)
async def wallet(
    interaction: Interaction, change: admin.Change, user: discord.User, amount: str
) -> None:
    """Give chips, take them, or set a wallet."""
    await answer(interaction, lambda visit: admin.wallet(visit, change, str(user.id), amount))


@manage.command(name="set")
@app_commands.describe(
    setting="What to change", value="Such as 500, {amount} gold, Europe/Paris or american"
)
async def set_up(interaction: Interaction, setting: admin.Setting, value: str) -> None:
    """Change one of this server's settings."""
    await answer(interaction, lambda visit: admin.set_up(visit, setting, value))


@manage.command()
@app_commands.describe(confirm="Write: everyone")
async def reset(interaction: Interaction, confirm: str) -> None:
    """Start a new season, in which every wallet and board starts again."""
    await answer(interaction, lambda visit: admin.reset(visit, confirm))


@manage.command()
@app_commands.describe(user=_PLAYER)
async def erase(interaction: Interaction, user: discord.User) -> None:
    """Forget a player for good."""
    await answer(interaction, lambda visit: admin.erase(visit, str(user.id)))


COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group]
COMMANDS = [balance, history, daily, give, top, slots, roulette, hangman, blackjack, duel, manage]


def add_commands(bot: Bot) -> None:
    for command in COMMANDS:
        bot.tree.add_command(command)
