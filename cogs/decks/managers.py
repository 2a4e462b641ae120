"""Who may use the deck commands, and how they are answered."""

from typing import NamedTuple

from bot.store.controls import Controls
from bot.ui.interactions.access import manages_decks
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Files, Reply
from bot.ui.panels.widgets import Widget
from bot.ui.text import Text, language_of


class Member(NamedTuple):
    """Someone in a server, to answer in their own language."""

    reply: Reply
    guild_id: int
    say: Text

    async def show(self, body: list[Widget], files: Files) -> None:
        """A command gets a new private message, and a press changes its own."""
        send = self.reply.update if self.reply.origin else self.reply.show
        if not await send(body, files):
            raise TellError("deck.not_shown")


def member(reply: Reply) -> Member:
    interaction = reply.interaction
    if interaction.guild_id is None:
        raise TellError("error.not_in_a_server")
    return Member(reply, interaction.guild_id, Text(language_of(interaction.locale)))


def manager(reply: Reply) -> Member:
    who = member(reply)
    if not reply.actor.manager:
        raise TellError("error.managers_only")
    return who


async def keeper(reply: Reply, controls: Controls) -> Member:
    """A manager, or a holder of the role that the server trusts with its decks."""
    who = member(reply)
    if not await manages_decks(reply.interaction, controls):
        raise TellError("error.managers_only")
    return who
