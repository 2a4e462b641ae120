"""The one way in for buttons, selects and forms, and the one place where their errors end."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.rules.actions import Actor
from bot.rules.clocks import wait_name
from bot.rules.refusals import RefusedError, Why
from bot.store.database import StoreError
from bot.table.heartbeat import Heartbeat
from bot.table.lease import Lease, LeaseLostError
from bot.table.table import Table
from bot.table.tasks import Tasks
from bot.ui.interactions.double_taps import DoubleTaps, Tap
from bot.ui.interactions.explain import TellError, explained
from bot.ui.interactions.reply import Reply
from bot.ui.panels.ids import address_of
from bot.ui.text import Text, language_of

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


@dataclass(slots=True)
class Press:
    reply: Reply
    actor: Actor
    game_id: int
    step: int
    args: tuple[int, ...]
    data: Mapping[str, Any]
    is_second_tap: bool = False

    def refuse_a_double_tap(self) -> None:
        """For a button that acts for good."""
        if self.is_second_tap:
            raise TellError("error.double_tap")

    @property
    def chosen(self) -> list[str]:
        """What a select in a message holds."""
        return list(self.data.get("values") or ())

    @property
    def fields(self) -> dict[str, list[str]]:
        """What each control of a form holds; a text box gives one value."""
        return {
            control["custom_id"]: [control["value"] or ""] if "value" in control else control.get("values") or []
            for control in _controls(self.data.get("components", ()))
        }


def _controls(components: Any) -> Iterator[Mapping[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        yield from _controls([component["component"]] if "component" in component else component.get("components", ()))


Handler = Callable[[Press], Awaitable[object]]


class Router:
    def __init__(self, table: Table, lease: Lease, heartbeat: Heartbeat) -> None:
        self._table = table
        self._lease = lease
        self._heartbeat = heartbeat
        self._handlers: dict[str, Handler] = {}
        self._under_way = Tasks()
        self._double_taps = DoubleTaps(table.now)
        self._closed = False

    def on(self, **handlers: Handler) -> None:
        if taken := handlers.keys() & self._handlers.keys():
            raise ValueError(f"Two cogs handle {sorted(taken)}")
        self._handlers |= handlers

    async def admits(self) -> bool:
        """Whether this process should handle what has just arrived. If so, shutdown will wait for it."""
        if self._closed or (task := asyncio.current_task()) is None:
            return False
        self._under_way.track(task)
        self._lease.note_demand()
        self._heartbeat.start()
        return await self._lease.confirm()

    async def finish(self, seconds: float) -> None:
        self._closed = True
        await self._under_way.finish(seconds)

    async def dispatch(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _PRESSES:
            return
        data: Mapping[str, Any] = interaction.data or {}
        reply, address = Reply(interaction), address_of(data.get("custom_id", ""))
        try:
            # Discord's three seconds are already running, so the reply's timer starts before the lease is checked.
            if not await self.admits():
                return
            if address is None or address.verb not in self._handlers:
                raise RefusedError(Why.STALE)
            press = Press(reply, reply.actor, address.game_id, address.step, address.args, data)
            if reply.origin and interaction.type == discord.InteractionType.component:
                game = self._table.peek(address.game_id)
                tap = Tap(interaction.channel_id, reply.origin.id, wait_name(game) if game else "")
                press.is_second_tap = self._double_taps.is_second(press.actor.id, tap)
            await self._handlers[address.verb](press)
        except Exception as error:
            await self.apologise(reply, error, address.game_id if address else None)
        finally:
            reply.abandon()

    async def apologise(self, reply: Reply, error: BaseException, game_id: int | None) -> None:
        if isinstance(error, LeaseLostError):
            reply.abandon()
        else:
            await reply.private(explained(error, await self.text_for(reply.interaction, game_id), game_id))

    async def text_for(self, interaction: discord.Interaction, game_id: int | None) -> Text:
        """A game's replies are in its language; any other is in the reader's."""
        with suppress(RefusedError, StoreError, ValueError):
            if game_id:
                return Text((await self._table.find(game_id)).options.language)
        return Text(language_of(interaction.locale))
