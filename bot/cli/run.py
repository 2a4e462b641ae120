"""`ilustrado run`: connect to Discord and stay until told to stop."""

import argparse
import asyncio
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.allocator import give_back_large_blocks
from bot.cli.problems import (
    GET_A_TOKEN,
    Commands,
    ProblemError,
    database_problem,
    doubt_about,
    read_settings,
    token_of,
    wiped_disk_warning,
)
from bot.cli.status import keep_reporting
from bot.event_loop import run_to_the_end
from bot.heap import calm_the_collector, keep_collecting
from bot.settings import Settings
from bot.store.database import StoreError
from bot.ui.wire.failures import described

log = logging.getLogger(__name__)

CLOSE_SECONDS = 8


def register(commands: Commands) -> None:
    commands.add_parser("run", help="run the bot").set_defaults(run=run)


def run(_: argparse.Namespace) -> int:
    settings = read_settings()
    token = token_of(settings)
    _start_logging(settings)
    if warning := wiped_disk_warning(settings):
        log.warning(warning)
    try:
        run_to_the_end(_serve(settings, token))
    except discord.LoginFailure:
        raise ProblemError(f"Discord refused the token in DISCORD_TOKEN. To get a new one:\n{GET_A_TOKEN}") from None
    except discord.PrivilegedIntentsRequired:
        raise ProblemError(
            "MESSAGE_CONTENT is on, but the application lacks that intent. Switch on Message Content Intent under"
            " Bot in Discord's developer portal, or set MESSAGE_CONTENT=auto."
        ) from None
    except StoreError as error:
        raise ProblemError(database_problem(error)) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        advice = doubt_about(token) or "Check this machine's connection, and start the bot again."
        raise ProblemError(f"Discord could not be reached ({described(error)}).\n{advice}") from None
    return 0


def _start_logging(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", stream=sys.stdout)
    for ours in ("bot", "cogs"):
        logging.getLogger(ours).setLevel(settings.log_level.upper())
    # The libraries stay at warnings whatever the setting: below that they log payloads, with players' text.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def settled(settings: Settings, token: str) -> Settings:
    """With `MESSAGE_CONTENT=auto` turned into on or off, by what the application has been granted."""
    if settings.message_content != "auto":
        return settings
    async with discord.Client(intents=discord.Intents(guilds=True)) as probe:
        await probe.login(token)
        flags = probe.application_flags
    granted = flags.gateway_message_content or flags.gateway_message_content_limited
    log.info("Typing answers in threads is %s.", "on" if granted else "off: it needs the Message Content intent")
    return settings.model_copy(update={"message_content": "on" if granted else "off"})


async def _serve(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    hang_up = [signal.SIGHUP] if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN else []
    for number in (signal.SIGTERM, signal.SIGINT, *hang_up):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    playing, stopped = asyncio.create_task(_play(settings, token)), asyncio.create_task(stop.wait())
    await asyncio.wait([playing, stopped], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    log.info("Stopped. Every game is saved.")


async def _play(settings: Settings, token: str) -> None:
    from bot.app import create_bot
    from bot.monitor import AddressError
    from bot.ui.painter import Painter

    bot = create_bot(await settled(settings, token), shard_count=None, painter=Painter(settings.image_processes))
    try:
        await bot.login(token)
        give_back_large_blocks()
        calm_the_collector()
        collecting = asyncio.create_task(keep_collecting())
        reporting = asyncio.create_task(keep_reporting(bot.services))
        try:
            await bot.connect()
        finally:
            collecting.cancel()
            reporting.cancel()
    except AddressError as error:
        raise ProblemError(f"METRICS_ADDRESS can't be used: {error}. Choose another, or leave it blank.") from None
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), CLOSE_SECONDS)
