"""A Discord that checks nothing and only remembers messages: fast enough for load, and able to outlive a bot."""

import itertools
import re

import discord
from orjson import Fragment, dumps

BOT = {"id": "900000000000000001", "username": "Ilustrado", "discriminator": "0", "avatar": None, "bot": True}
EVERYTHING = str(discord.Permissions.all().value)
FIRST_GUILD = 800000000000000000
FIRST_USER = 700000000000000000
_WHEN = "2026-01-01T00:00:00+00:00"
_CUSTOM_IDS = re.compile(rb'"custom_id":"([^"]+)"')


def guild_of(number):
    return FIRST_GUILD + 100 * number


def user_of(number, seat):
    return FIRST_USER + 100 * number + seat


def user(user_id):
    return {"id": str(user_id), "username": f"player{user_id % 100}", "discriminator": "0", "avatar": None}


def _text_channel(guild_id):
    """A server's one channel has the next id."""
    return {"id": str(guild_id + 1), "type": 0, "name": "games", "position": 0, "permission_overwrites": []}


def guild(guild_id):
    me = {"user": BOT, "roles": [], "joined_at": _WHEN, "flags": 0}
    server = {"id": str(guild_id), "name": "Server", "member_count": 7, "members": [me]}
    return server | {"channels": [_text_channel(guild_id)], "roles": [], "threads": []}


class ThinDiscord:
    def __init__(self, application_flags=0):
        self.limited_requests = 0
        self.on_shown = lambda token, components: None
        """Called with each panel that is sent or edited through an interaction."""
        self._flags = application_flags
        self._ids = itertools.count(10**18)
        self._threads = {}
        self._panels = {}
        self._buttons = {}
        self._pressed = {}
        self._last_token = {}
        self._private = {}
        self._commands = []

    def offers(self, custom_id, to=None):
        """With `to`, only on a panel that mentions that person."""
        return any(to is None or self._mentions(holder, to) for holder in self._buttons.get(custom_id, ()))

    def channel(self, channel_id):
        """A thread, or else a DM, which has its recipient's id."""
        if (thread := self._threads.get(channel_id)) is None:
            return {"id": str(channel_id), "type": 1, "recipients": [user(channel_id)]}
        parent_id, name = thread
        metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _WHEN}
        place = {"id": str(channel_id), "type": 12, "name": name, "parent_id": str(parent_id)}
        place |= {"guild_id": str(parent_id - 1), "owner_id": BOT["id"], "thread_metadata": metadata}
        return place | {"message_count": 0, "member_count": 1}

    def forget_finished_games(self):
        for remembered in (self._threads, self._panels, self._buttons, self._pressed, self._last_token):
            remembered.clear()

    def command(self, guild_id, user_id, name):
        data = {"id": "1", "type": 1, "name": "ilustrado", "options": [{"type": 1, "name": name, "options": []}]}
        return self._interaction(2, guild_id, guild_id + 1, user_id, data)

    def press(self, guild_id, user_id, custom_id):
        return self._on_panel(3, guild_id, user_id, custom_id, {"component_type": 2, "custom_id": custom_id})

    def submit(self, guild_id, user_id, slot_button, answer):
        box = {"type": 18, "component": {"type": 4, "custom_id": "answer", "value": answer}}
        data = {"custom_id": slot_button.replace(":slot:", ":write:"), "components": [box]}
        return self._on_panel(5, guild_id, user_id, slot_button, data)

    def on_own_pad(self, guild_id, user_id, kind, data, components=()):
        """A press or a form on an open card's private pad."""
        payload = self._interaction(kind, guild_id, guild_id + 1, user_id, data, user_id)
        picture = [{"type": 12, "items": [{"media": {"url": "attachment://pad.png"}}]}]
        return payload | {
            "message": self._message(user_id, guild_id + 1, components or picture) | {"flags": 1 << 15 | 64}
        }

    def typed(self, guild_id, user_id, slot_button, line):
        channel_id, _ = self._panels[self._button(user_id, slot_button)]
        message = self._message(next(self._ids), channel_id, []) | {"author": user(user_id), "content": line}
        return message if channel_id == user_id else message | {"guild_id": str(guild_id)}

    def answer(self, method, path, body):
        """The reply to a request, as Discord would word it."""
        _, kind, *rest = path.split("/")
        self.limited_requests += kind not in ("interactions", "webhooks")
        if kind == "interactions":
            return self._callback(rest[0], rest[1], body)
        if kind == "webhooks":
            self.on_shown(rest[1], body.get("components"))
            return self._put(*self._pressed.get(rest[1], (0, 0))[:2], body)
        if kind == "channels":
            return self._in_channel(method, int(rest[0]), rest[1:], body)
        if path == "/users/@me/channels":
            return self.channel(int(body["recipient_id"]))
        if path.endswith("/commands"):
            if method == "PUT":
                self._commands = [
                    {"description": ""} | each | {"id": "1", "application_id": BOT["id"]} for each in body
                ]
            return self._commands
        application = {"name": "Ilustrado", "description": "", "icon": None, "verify_key": "", "owner": BOT}
        application |= {"id": BOT["id"], "bot_public": True, "bot_require_code_grant": False, "flags": self._flags}
        return {"/users/@me": BOT, "/oauth2/applications/@me": application}.get(path, {"threads": []})

    def _in_channel(self, method, channel_id, rest, body):
        if rest == ["threads"]:
            self._threads[thread_id := next(self._ids)] = channel_id, body["name"]
            return self.channel(thread_id)
        if rest[:1] != ["messages"]:
            return {}
        message_id = next(self._ids) if method == "POST" else int(rest[1])
        return self._put(channel_id, message_id, body or {})

    def _callback(self, interaction_id, token, body):
        reply = {"interaction": {"id": interaction_id, "type": 3}}
        channel_id, message_id, user_id = self._pressed[token]
        if body["type"] == 5:
            self._pressed[token] = channel_id, (promised := next(self._ids)), user_id
            if body.get("data", {}).get("flags", 0) & 64:
                self._private[promised] = user_id
        elif body["type"] == 9 or (body["type"] == 4 and body["data"].get("flags", 0) & 64):
            del self._pressed[token]
            self.on_shown(token, None)
        elif body["type"] in (4, 7):
            message = self._put(channel_id, message_id or next(self._ids), body["data"])
            # A panel is edited only through its latest press.
            self._pressed.pop(self._last_token.get(message["id"]), None)
            self._last_token[message["id"]] = token
            reply["interaction"]["response_message_id"] = message["id"]
            reply["resource"] = {"type": body["type"], "message": message}
            self.on_shown(token, body["data"].get("components"))
        return reply

    def _put(self, channel_id, message_id, body):
        components = bytes(memoryview(dumps(body.get("components") or [])))  # Without orjson's spare room.
        old, new = _CUSTOM_IDS.findall(self._panels.pop(message_id, (0, b""))[1]), _CUSTOM_IDS.findall(components)
        if new:
            self._panels[message_id] = channel_id, components
        if old != new:
            self._index(message_id, map(bytes.decode, old), map(bytes.decode, new))
        return self._message(message_id, channel_id, Fragment(components))

    def _index(self, message_id, old, new):
        for custom_id in old:
            if holders := tuple(each for each in self._buttons.pop(custom_id, ()) if each != message_id):
                self._buttons[custom_id] = holders
        for custom_id in new:
            self._buttons[custom_id] = (*self._buttons.get(custom_id, ()), message_id)

    def _button(self, user_id, custom_id):
        """Pads share their buttons' ids, and each pad mentions its own writers."""
        holders = self._buttons[custom_id]
        return next((m for m in holders[::-1] if self._mentions(m, user_id)), holders[-1])

    def _mentions(self, message_id, user_id):
        return self._private.get(message_id) == user_id or f"<@{user_id}>".encode() in self._panels[message_id][1]

    def _on_panel(self, kind, guild_id, user_id, button, data):
        message_id = self._button(user_id, button)
        channel_id, components = self._panels[message_id]
        payload = self._interaction(kind, guild_id, channel_id, user_id, data, message_id)
        return payload | {"message": self._message(message_id, channel_id, Fragment(components))}

    def _interaction(self, kind, guild_id, channel_id, user_id, data, message_id=0):
        interaction_id = next(self._ids)
        self._pressed[f"token{interaction_id}"] = channel_id, message_id, user_id
        channel = _text_channel(guild_id) if channel_id == guild_id + 1 else self.channel(channel_id)
        payload = {"id": str(interaction_id), "application_id": BOT["id"], "type": kind, "version": 1, "data": data}
        payload |= {"token": f"token{interaction_id}", "channel": channel, "channel_id": str(channel_id)}
        payload |= {"locale": "en-US", "app_permissions": EVERYTHING, "attachment_size_limit": 10 * 2**20}
        if channel["type"] == 1:
            return payload | {"user": user(user_id)}
        member = {"user": user(user_id), "roles": [], "joined_at": _WHEN, "flags": 0, "permissions": EVERYTHING}
        return payload | {"guild_id": str(guild_id), "member": member}

    def _message(self, message_id, channel_id, components):
        message = {"id": str(message_id), "channel_id": str(channel_id), "author": BOT, "type": 0, "content": ""}
        message |= {"timestamp": _WHEN, "edited_timestamp": None, "tts": False, "pinned": False}
        return message | {
            "flags": 1 << 15 | (64 if message_id in self._private else 0),
            "components": components,
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
        }
