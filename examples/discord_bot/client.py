"""The Discord client: it answers interactions in time, and lets no name ping or format."""

import logging
import re
import time
from collections.abc import Awaitable, Callable
from typing import Self

import discord
import httpx
from discord import app_commands

from . import commands, duels
from .announcer import Announcer
from .calls import Asker, Refused, Visit
from .replies import Button, Reply

Interaction = discord.Interaction["Bot"]
Command = Callable[[Visit], Awaitable[Reply]]

MAX_MESSAGE = 2000
# After a restart, a spin that is no older than this is announced, perhaps for the second time.
MISSED_SECONDS = 60

# `discord.utils.escape_markdown` leaves links, lists, custom emoji and channel mentions alive.
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]:/@+-]|(?<=\d)\.(?= )")

log = logging.getLogger(__name__)


def plain(text: str) -> str:
    """The text in a form that Discord shows just as it is, cut to fit one message."""
    while len(escaped := _MARKUP.sub(r"\\\g<0>", text)) > MAX_MESSAGE:
        text = text[:-100] + "…"
    return escaped


class Bot(discord.Client):
    def __init__(self, parlour: httpx.AsyncClient) -> None:
        # Slash commands need no right to read messages or to list members.
        intents = discord.Intents(guilds=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none())
        self.parlour = parlour
        self.announcer = Announcer(parlour, self._post)
        only_in_servers = app_commands.AppCommandContext(guild=True)
        self.tree = app_commands.CommandTree(self, allowed_contexts=only_in_servers)
        self.add_dynamic_items(MoveButton)

    async def setup_hook(self) -> None:
        await self.tree.sync()
        self.announcer.resume(since=time.time() - MISSED_SECONDS)

    async def close(self) -> None:
        await self.announcer.stop()
        await super().close()

    async def _post(self, channel: str, text: str) -> None:
        await self.get_partial_messageable(int(channel)).send(plain(text))


class MoveButton(
    discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]],
    template=r"\d+:[\w-]+:[\w-]+:[\w-]+:if_\w+:\d+",
):
    def __init__(self, button: Button) -> None:
        super().__init__(discord.ui.Button(label=button.label, custom_id=button.id))
        self.button = button

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: object, match: re.Match[str], /
    ) -> Self:
        return cls(Button.with_id(match[0]))

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        button, announcer = self.button, interaction.client.announcer
        if button.game == duels.GAME:
            await answer(interaction, lambda visit: duels.press(visit, announcer, button))
        else:
            await answer(interaction, lambda visit: commands.press(visit, button))


async def answer(interaction: Interaction, command: Command) -> None:
    """Discord allows 3 seconds for a first answer, so this defers before it calls Parlour."""
    await interaction.response.defer()
    try:
        _check_permissions(interaction)
        visit = Visit(interaction.client.parlour, _asker(interaction))
        await visit.introduce()
        reply = await command(visit)
    except Refused as refusal:
        await _refuse(interaction, str(refusal))
    except Exception:
        log.exception("A command failed.")
        await _refuse(interaction, "Something went wrong here. It was not your doing.")
    else:
        await interaction.edit_original_response(content=plain(reply.text), view=_view(reply))


async def _refuse(interaction: Interaction, text: str) -> None:
    if interaction.type is discord.InteractionType.component:
        # The message with the buttons stays as it is, and only whoever pressed is told.
        await interaction.followup.send(plain(text), ephemeral=True)
    else:
        await interaction.edit_original_response(content=plain(text))


def _check_permissions(interaction: Interaction) -> None:
    """Discord only hides a command by default, and a server's settings can offer it to anyone."""
    if isinstance(command := interaction.command, app_commands.Command):
        needed = (command.root_parent or command).default_permissions
        if needed and not needed <= interaction.permissions:
            raise Refused("You do not have the permission to use this command here.")


def _asker(interaction: Interaction) -> Asker:
    if interaction.guild_id is None:
        raise Refused("Play in a server's channel. Each server has its own wallets.")
    return Asker(
        group=str(interaction.guild_id),
        channel=str(interaction.channel_id),
        user=str(interaction.user.id),
        name=interaction.user.display_name,
        interaction=str(interaction.id),
    )


def _view(reply: Reply) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in reply.buttons:
        view.add_item(MoveButton(button))
    return view
