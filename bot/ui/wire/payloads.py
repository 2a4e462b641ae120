"""Our widgets, worded as discord.py wants them. They are already Discord's JSON, so no view is ever built or kept."""

from collections.abc import Collection, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

import discord
from discord.http import MultipartParameters, handle_message_parameters
from discord.utils import MISSING

from bot.ui.panels.markup import clipped
from bot.ui.panels.widgets import Form, Widget
from bot.ui.wire.attachments import Kept, Uploads

Posted = Mapping[str, Any]
"""A message as Discord gives it back."""


def pinging(user_ids: Collection[int] = ()) -> discord.AllowedMentions:
    # discord.py sends each `id` as it finds it, and Discord's API description asks for strings.
    users: list[Any] = [SimpleNamespace(id=str(user_id)) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users or False)


_SILENT_LAYOUT = {"flags": discord.MessageFlags(components_v2=True).value, "allowed_mentions": pinging().to_dict()}


class Layout(discord.ui.LayoutView):
    """Hands ready-made components to discord.py. It counts as finished, so the library never keeps it."""

    def __init__(self, body: list[Widget]) -> None:
        super().__init__(timeout=None)
        self._body = body

    def to_components(self) -> list[Widget]:
        return self._body

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True


class Modal(discord.ui.Modal):
    """Likewise for a form, whose submission the router handles."""

    def __init__(self, form: Form) -> None:
        super().__init__(title=clipped(form.title, 45), custom_id=form.custom_id)
        self._fields = list(form.fields)

    def to_components(self) -> list[Widget]:
        return self._fields

    def is_finished(self) -> bool:
        return True


class _Components(NamedTuple):
    """All that discord.py asks of a view when it words a request."""

    body: list[Widget]

    def to_components(self) -> list[Widget]:
        return self.body

    def has_components_v2(self) -> bool:
        return True


def _worded(body: list[Widget], pings: Collection[int] = (), **more: Any) -> MultipartParameters:
    view = cast(discord.ui.LayoutView, _Components(body))
    return handle_message_parameters(view=view, allowed_mentions=pinging(pings), **more)


def post_of(body: list[Widget], files: Uploads, pings: Collection[int], nonce: str) -> MultipartParameters:
    return _worded(body, pings, files=files or MISSING, nonce=nonce)


def edit_of(body: list[Widget], files: Uploads | Kept) -> MultipartParameters:
    if not isinstance(files, Kept):
        return _worded(body, attachments=files)
    named = [{"id": str(number), "filename": filename} for number, filename in files.named]
    payload = {"components": body, **_SILENT_LAYOUT}
    return MultipartParameters(payload | {"attachments": named} if named else payload, None, None)


def sentence_of(sentence: str, pings: Collection[int] = (), **more: Any) -> MultipartParameters:
    return handle_message_parameters(sentence, allowed_mentions=pinging(pings), **more)
