"""The `/ilustrado` group: its descriptions in every language, and syncing it only when it changes."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.languages import FALLBACK, LANGUAGES
from bot.rules.cards import COUNTRIES
from bot.store import Store
from bot.ui.text import Text, language_of, name_of
from bot.ui.wire.failures import REQUEST_ERRORS, described

log = logging.getLogger(__name__)

LANGUAGE_CHOICES = [app_commands.Choice(name=name_of(code), value=code) for code in LANGUAGES]
COUNTRY_CHOICES = [
    app_commands.Choice(name=app_commands.locale_str(Text(FALLBACK).country(code), country=code), value=code)
    for code in COUNTRIES
]


def localised(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Text(FALLBACK)(key), key=key)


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
        key, language = string.extras.get("key"), language_of(locale)
        if country := string.extras.get("country"):
            return Text(language).country(country) if language != FALLBACK else None
        return Text(language)(key) if key and language != FALLBACK else None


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
