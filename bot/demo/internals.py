"""Every use of simcord's internals, which is why its version is pinned."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from simcord import ChannelHandle, Env, MemberActor
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message

T = TypeVar("T")

StoredMessage = Message
ATTACHMENTS_URL = f"{CDN_BASE}/attachments/"
_INSTANT_SECONDS = 0.1
_GLANCE_SECONDS = 0.003


def fire_timers_only_when_time_advances(env: Env) -> None:
    """Otherwise a press near a deadline waits for it in real time. Call this before the bot starts."""
    schedule = env._schedule_timer

    def only_if_instant(record: Any, *arguments: Any) -> None:
        if record.when - env._virtual_time < _INSTANT_SECONDS:
            schedule(record, *arguments)

    env._schedule_timer = only_if_instant  # type: ignore[method-assign, assignment]


def settle_promptly(env: Env) -> None:
    """simcord looks only every 50 ms for a task that has gone back to sleep, which would be most of a game's time."""
    settle = env._settle_internal

    async def promptly(**how: Any) -> None:
        how["idle"] = _GLANCE_SECONDS
        await settle(**how)

    env._settle_internal = promptly  # type: ignore[method-assign]


def use_locale(env: Env, locale: str) -> None:
    """Make every player's client speak this language."""

    def rewrite(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = locale

    env.backend.subscribers.insert(0, rewrite)


def stored_messages(env: Env, channel_id: int | None = None) -> list[StoredMessage]:
    """Oldest first. Far quicker than `history`, which builds a discord.py message of each."""
    channels = env.backend.messages
    found = channels.values() if channel_id is None else [channels.get(channel_id, {})]
    return sorted((message for messages in found for message in messages.values()), key=lambda message: message.id)


async def edit_message(env: Env, message: StoredMessage, text: str) -> None:
    """As its writer. The public call can't edit a direct message."""
    env.backend.edit_message(message.channel_id, message.id, {"content": text})
    env._mark_mutation()
    await env.settle()


def is_in_thread(env: Env, thread: ChannelHandle, person: MemberActor) -> bool:
    return person.id in env.backend.get_channel(thread.id).thread_members


def is_archived(env: Env, channel: ChannelHandle) -> bool:
    metadata = env.backend.get_channel(channel.id).thread_metadata
    return metadata is not None and metadata.archived


def visible_commands(env: Env, person: MemberActor, channel: ChannelHandle) -> list[dict[str, Any]]:
    """The definitions that the bot synced. The public call gives only their names."""
    return env.backend.visible_commands(user_id=person.id, channel_id=channel.id)


def attachment_bytes(env: Env, url: str) -> bytes | None:
    return env.backend.cdn.get(url)


async def simultaneously(env: Env, actions: Sequence[Callable[[], Awaitable[T]]]) -> list[T]:
    """Send several actions before the bot handles any."""

    async def not_yet(**_: object) -> None:
        pass

    settle, env._settle_internal = env._settle_internal, not_yet  # type: ignore[method-assign]
    try:
        results = [await action() for action in actions]
    finally:
        env._settle_internal = settle  # type: ignore[method-assign]
    await env.settle()
    return results
