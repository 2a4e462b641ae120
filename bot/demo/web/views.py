"""What one player sees: their places, what they haven't read, and one place's messages."""

import hashlib
import io
import json
from contextlib import suppress
from datetime import datetime
from urllib.parse import quote

import discord
from PIL import Image
from simcord import ChannelHandle, MemberActor

from bot.demo import internals
from bot.demo.internals import StoredMessage
from bot.demo.shown import walk
from bot.demo.web.asks import DeclinedError, Look
from bot.demo.web.simulation import Json, Simulation

MOST_MESSAGES = 400


class Views:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._world = simulation.world
        self._players = {person.id for person in self._world.people}
        self._read: dict[tuple[int, int], int] = {}
        self._sizes: dict[str, tuple[int, int] | None] = {}

    def look(self, ask: Look) -> Json:
        """Looking at a place reads it. A place that this player can't see gives way to the channel."""
        person = self._simulation.person(ask)
        try:
            here = self._simulation.place(ask)
        except DeclinedError:
            here = self._world.channel
        messages = self._visible(person, here)[-MOST_MESSAGES:]
        if messages:
            self._read[person.id, here.id] = messages[-1].id
        places = {each.id: self._places(each) for each in self._world.people}
        view = {
            "player": str(person.id),
            "place": str(here.id),
            "places": places[person.id],
            "pings": {str(each): sum(place["pings"] for place in theirs) for each, theirs in places.items()},
            "commands": self._simulation.commands_in(person, here),
            "messages": [self._message(message, person) for message in messages],
        }
        digest = hashlib.sha256(json.dumps(view).encode()).hexdigest()
        return {
            "now": self._world.env.now().timestamp(),
            "digest": digest,
            "view": None if digest == ask.known else view,
        }

    def _visible(self, person: MemberActor, place: ChannelHandle) -> list[StoredMessage]:
        """simcord announces a private thread in its channel; Discord doesn't."""
        stored = internals.stored_messages(self._world.env, place.id)
        return [message for message in stored if message.visible_to(person.id) and message.system_metadata is None]

    def _places(self, person: MemberActor) -> list[Json]:
        places = []
        for place in self._world.places_of(person):
            read, is_dm = self._read.get((person.id, place.id), 0), self._simulation.is_dm(place)
            unread = [each for each in self._visible(person, place) if each.id > read and each.author_id != person.id]
            archived = internals.is_archived(self._world.env, place)
            places.append(
                {
                    "id": str(place.id),
                    "kind": "dm" if is_dm else "thread" if place.is_thread else "channel",
                    "name": self._world.guild.name if is_dm else place.name,
                    "archived": archived,
                    "unread": bool(unread),
                    "pings": 0 if archived else sum(is_dm or person.id in each.ping_user_ids for each in unread),
                }
            )
        return places

    def _message(self, message: StoredMessage, person: MemberActor) -> Json:
        interaction = message.interaction_metadata or {}
        is_command = interaction.get("type") == discord.InteractionType.application_command.value
        return {
            "id": str(message.id),
            "author": str(message.author_id),
            "sent": datetime.fromisoformat(message.timestamp).timestamp(),
            "content": message.content,
            "edited": message.edited_timestamp is not None and message.author_id in self._players,
            "components": message.components,
            "files": [self._file(attachment) for attachment in message.attachments],
            "borrowed": [self._file(attachment) for attachment in self._borrowed_by(message)],
            "laid_out": discord.MessageFlags.components_v2.flag & message.flags > 0,
            "thinking": discord.MessageFlags.loading.flag & message.flags > 0,
            "ephemeral": message.is_ephemeral,
            "pinged": person.id in message.ping_user_ids,
            "commanded_by": interaction["user"]["id"] if is_command else None,
        }

    def _borrowed_by(self, message: StoredMessage) -> list[Json]:
        """A private pad shows the picture that was uploaded with another message."""
        urls = [item["media"]["url"] for part in walk(message.components) for item in part.get("items", ())]
        files = {url: internals.attachment_bytes(self._world.env, url) for url in urls if message.is_ephemeral}
        return [{"url": url, "filename": "card", "size": len(data)} for url, data in files.items() if data]

    def _file(self, attachment: Json) -> Json:
        url = attachment["url"]
        if url not in self._sizes:
            self._sizes[url] = _picture_size(internals.attachment_bytes(self._world.env, url) or b"")
        return {
            "url": url,
            "path": "/files/" + quote(url.removeprefix(internals.ATTACHMENTS_URL)),
            "name": attachment["filename"],
            "bytes": attachment["size"],
            "pixels": self._sizes[url],
        }


def _picture_size(data: bytes) -> tuple[int, int] | None:
    """The page keeps room for a picture before it loads, so that nothing jumps."""
    with suppress(OSError), Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as picture:
        return picture.size
    return None
