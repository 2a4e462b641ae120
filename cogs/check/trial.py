"""One run of the check: the requests that it tries, what came of each, and what it leaves to tidy up."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

import discord

from bot.art import render_cover
from bot.rules.cards import Colour
from bot.ui.interactions.permissions import INVITE
from bot.ui.panels.panel import Picture
from bot.ui.panels.widgets import Widget, box, image_at, text
from bot.ui.services import Services
from bot.ui.text import Text
from bot.ui.wire.attachments import Kept, attachment_ids, picture_url
from bot.ui.wire.failures import INVALID_BODY, REQUEST_ERRORS, code_of, described, is_passing
from bot.ui.wire.payloads import Posted

ITEMS = ("permissions", "picture", "edit", "url", "thread", "member", "seal", "dm", "form", "typing")
PROBES_SECONDS = 12
TIDYING_SECONDS = 6


class Outcome(NamedTuple):
    state: Literal["passed", "failed", "skipped", "waiting"]
    advice: str = ""
    """A locale key under `check.advice`."""
    detail: str = ""


PASSED = Outcome("passed")


class Trial:
    def __init__(self, services: Services, command: discord.Interaction, say: Text) -> None:
        self.id, self.user_id, self.say = command.id, command.user.id, say
        self.outcomes = dict.fromkeys(ITEMS, Outcome("skipped", "needs_the_last"))
        self.outcomes["form"] = Outcome("waiting")
        self.thread_id: int | None = None
        self.guild_id, self._channel_id = command.guild_id or 0, command.channel_id or 0
        self._granted = command.app_permissions
        self._in_a_text_channel = getattr(command.channel, "type", None) == discord.ChannelType.text
        self._services, self._api = services, services.api
        self._posted: list[tuple[int, int]] = []

    def waits_for(self, item: str) -> bool:
        return self.outcomes[item].state == "waiting"

    async def probe(self) -> None:
        """All that needs nothing of the person."""
        lacking = [name for name, asked in INVITE if asked and not getattr(self._granted, name)]
        names = self.say.join([self.say(f"permission.{name}") for name in lacking])
        denied = lacking and not self._granted.administrator
        self.outcomes["permissions"] = Outcome("failed", "permissions", names) if denied else PASSED
        await asyncio.gather(*map(_in_time, (self._pictures, self._thread, self._dm)))

    async def tidy_up(self) -> bool:
        """False if something is left."""

        async def tidy() -> None:
            deletions = (self._api.delete(*message) for message in self._posted)
            errors = await asyncio.gather(*deletions, return_exceptions=True)
            if self.thread_id and (self._granted.manage_threads or self._granted.administrator):
                await self._api.delete_thread(self.thread_id)
            elif self.thread_id:
                await self._api.set_archived(self.thread_id, True)
            for error in errors:
                if error and not isinstance(error, discord.NotFound):
                    raise error

        try:
            await asyncio.wait_for(tidy(), TIDYING_SECONDS)
        except REQUEST_ERRORS:
            return False
        return True

    @contextmanager
    def _trying(self, item: str) -> Iterator[None]:
        """It has failed until it is through, so running out of time fails it too."""
        self.outcomes[item] = Outcome("failed", "try_again", "timeout")
        try:
            yield
        except REQUEST_ERRORS as error:
            self.outcomes[item] = Outcome("failed", "try_again" if is_passing(error) else item, described(error))
        except _UnexpectedError as surprise:
            self.outcomes[item] = Outcome("failed", item, str(surprise))
        else:
            self.outcomes[item] = PASSED

    def _passed(self, item: str) -> bool:
        return self.outcomes[item].state == "passed"

    def _keep(self, channel_id: int, message: Posted) -> Posted:
        self._posted.append((channel_id, int(message["id"])))
        return message

    def _panel(self, key: str, picture: Widget) -> list[Widget]:
        return box([text(self.say(f"check.sample.{key}")), picture])

    async def _pictures(self) -> None:
        channel_id = self._channel_id
        picture = Picture("check.png", self.say("check.sample.alt"), render_cover, (Colour.BLUE, "El Ilustrado"))
        with self._trying("picture"):
            files = await self._services.gallery.files(self.guild_id, [picture])
            body = self._panel("picture", picture.widget)
            message = self._keep(channel_id, await self._api.post(channel_id, body, files, (), f"{self.id}.1"))
        if not self._passed("picture"):
            return
        with self._trying("edit"):
            if not _is_hosted(picture_url(await self._edit_keeping(message, picture))):
                raise _UnexpectedError("picture lost")
        with self._trying("url"):
            if not _is_hosted(url := picture_url(message)):
                raise _UnexpectedError("no URL")
            body = self._panel("url", image_at(url or "", picture.alt))
            self._keep(channel_id, await self._api.post(channel_id, body, [], (), f"{self.id}.2"))

    async def _edit_keeping(self, message: Posted, picture: Picture) -> Posted:
        """Either of the two ways in which a game's edits keep their pictures will do."""
        edit = (self._channel_id, int(message["id"]), self._panel("edit", picture.widget))
        named = tuple((number, picture.filename) for number in attachment_ids(message, [picture.filename]))
        try:
            return await self._api.edit(*edit, Kept(named))
        except discord.HTTPException as error:
            if code_of(error) != INVALID_BODY or not named:
                raise
            return await self._api.edit(*edit, Kept())

    async def _thread(self) -> None:
        if not self._in_a_text_channel:
            self.outcomes["thread"] = Outcome("skipped", "no_threads_here")
            return
        with self._trying("thread"):
            self.thread_id = thread_id = await self._api.open_thread(self._channel_id, self.say("check.sample.name"))
            self._keep(thread_id, await self._api.say(thread_id, self.say("check.sample.thread"), f"{self.id}.3"))
        if not self._passed("thread"):
            return
        with self._trying("member"):
            await self._api.add_to_thread(thread_id, self.user_id)
        if not self._services.client.intents.message_content:
            self.outcomes["typing"] = Outcome("skipped", "typing_is_off")
        elif self._passed("member"):
            self.outcomes["typing"] = Outcome("waiting")
        with self._trying("seal"):
            await self._api.seal_thread(thread_id)

    async def _dm(self) -> None:
        with self._trying("dm"):
            dm = await self._api.open_dm(self.user_id)
            self._keep(dm, await self._api.say(dm, self.say("check.sample.dm"), f"{self.id}.4"))


class _UnexpectedError(Exception):
    """Discord took the request, but its reply is not what the bot counts on."""


def _is_hosted(url: str | None) -> bool:
    return url is not None and url.startswith("http")


async def _in_time(probes: Callable[[], Awaitable[None]]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(PROBES_SECONDS):
            await probes()
