"""The `/ilustrado` group: its descriptions in both languages, and syncing it only when it changes."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.rules.cards import LANGUAGES
from bot.store import Store
from bot.ui.text import Text
from bot.ui.wire.failures import REQUEST_ERRORS, described

log = logging.getLogger(__name__)

_SPANISH = (discord.Locale.spain_spanish, discord.Locale.latin_american_spanish)

LANGUAGE_CHOICES = [app_commands.Choice(name=Text(code)(f"language.{code}"), value=code) for code in LANGUAGES]


def localised(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Text("en")(key), key=key)


def new_group() -> app_commands.Group:
    return app_commands.Group(
        name="ilustrado",
        description=localised("command.ilustrado"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )


class Translator(app_commands.Translator):
    """Names stay in English, so that `/ilustrado new` reads the same in every message and guide."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key = string.extras.get("key")
        return Text("es")(key) if key and locale in _SPANISH else None


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client], store: Store) -> None:
    translator = Translator()
    await tree.set_translator(translator)
    definitions = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(definitions, sort_keys=True).encode()).hexdigest()
    try:
        # Discord is asked too, as the commands may have been removed, or the database moved to another bot.
        ids = sorted(command.id for command in await tree.fetch_commands())
        if await store.note("commands") != f"{digest} {ids}":
            ids = sorted(command.id for command in await tree.sync())
            await store.set_note("commands", f"{digest} {ids}")
            log.info("Commands synced.")
    except REQUEST_ERRORS as error:
        log.warning("Commands could not be synced (%s). The next start will try again.", described(error))
