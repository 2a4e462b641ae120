"""The files that a message is sent with, and the pictures that an edit keeps.

Reports disagree on whether Discord wants those named, so both ways are tried.
"""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import discord

from bot.ui.panels.widgets import Widget


class Kept(NamedTuple):
    """By id and file name. With none, the edit says nothing about attachments."""

    named: tuple[tuple[int, str], ...] = ()


class AttachedFile(discord.File):
    """Bytes to send once."""

    def __init__(self, data: bytes, filename: str) -> None:
        super().__init__(io.BytesIO(data), filename)

    def close(self) -> None:
        """discord.py would store the buffer's own method on it. That cycle keeps the bytes until a full collection."""
        vars(self.fp).pop("close", None)


Uploads = Sequence[discord.File]


def _media(components: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for component in components:
        yield from (item["media"] for item in component.get("items", ()))
        yield from _media(component.get("components", ()))


def _filename(url: str) -> str:
    return url.partition("?")[0].rpartition("/")[2]


def attachment_ids(message: Mapping[str, Any], filenames: Sequence[str]) -> tuple[int, ...]:
    """Those files' ids in a message as Discord gives it, or none unless it gives them all."""
    if not filenames:
        return ()
    ids = {_filename(media["url"]): media.get("attachment_id") for media in _media(message.get("components", ()))}
    found = tuple(int(number) for name in filenames if (number := ids.get(name)))
    return found if len(found) == len(filenames) else ()


def picture_url(message: Mapping[str, Any]) -> str | None:
    return next((media["url"] for media in _media(message.get("components", ()))), None)


class ShownPicture(NamedTuple):
    url: str
    stem: str
    """Its file's name, without the ending."""


def _pictures_in(message: discord.Message | None) -> Iterator[discord.UnfurledMediaItem]:
    for component in message.components if message else ():
        for part in component.children if isinstance(component, discord.Container) else [component]:
            if isinstance(part, discord.MediaGalleryComponent):
                yield from (item.media for item in part.items)


def shown_picture(message: discord.Message | None) -> ShownPicture | None:
    """The first in a message that was pressed."""
    media = next(_pictures_in(message), None)
    return ShownPicture(media.url, _filename(media.url).partition(".")[0]) if media else None


def kept_from(message: discord.Message | None, body: list[Widget]) -> Kept:
    """What a message that was pressed has of the pictures in its new body."""
    filenames = [_filename(media["url"]) for media in _media(body) if media["url"].startswith("attachment://")]
    ids = {_filename(media.url): media.attachment_id for media in _pictures_in(message if filenames else None)}
    named = tuple((int(number), name) for name in filenames if (number := ids.get(name)))
    return Kept(named if len(named) == len(filenames) else ())


def uploaded(interaction: discord.Interaction, ids: Iterable[str]) -> list[discord.Attachment]:
    """A form's files, in the order of those ids. discord.py reads them only for a `Modal` that it has kept."""
    data: Mapping[str, Any] = interaction.data or {}
    files = data.get("resolved", {}).get("attachments", {})
    return [discord.Attachment(data=files[each], state=interaction._state) for each in ids if each in files]
