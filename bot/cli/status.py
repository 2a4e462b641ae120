"""`ilustrado status`: whether a bot is running the games of this database. It needs no token."""

import argparse
import asyncio
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from bot import __version__
from bot.cli.problems import Commands, ProblemError, database_problem, read_settings
from bot.store import Store, sqlite_path
from bot.store.database import StoreError

if TYPE_CHECKING:
    from bot.ui.services import Services

_NOTE = "pulse"
PULSE_SECONDS = 10
SILENT_SECONDS = 30


class Pulse(BaseModel):
    """A note in the database that the running bot keeps fresh, idle or not."""

    holder: str
    at: float
    connected: bool
    games: int
    version: str


def register(commands: Commands) -> None:
    about = "exit with 0 if a bot holds the lease and is connected to Discord, else with 1"
    commands.add_parser("status", help=about, description=about).set_defaults(run=run)


def run(_: argparse.Namespace) -> int:
    url = read_settings().database_url
    if (path := sqlite_path(url)) and not Path(path).is_file():
        raise ProblemError(f"There is no database at {path}. Run this in the bot's folder, or set DATABASE_URL.")
    try:
        holder, pulse = asyncio.run(_read(url))
    except StoreError as error:
        raise ProblemError(database_problem(error)) from None
    healthy, words = _verdict(holder, pulse)
    print(words)
    return 0 if healthy else 1


async def _read(url: str) -> tuple[str, Pulse | None]:
    store = await Store.open(url)
    try:
        note = await store.note(_NOTE)
        return (await store.lease.read()).holder, Pulse.model_validate_json(note) if note else None
    finally:
        await store.close()


def _verdict(holder: str, pulse: Pulse | None) -> tuple[bool, str]:
    if not holder:
        return False, "Not running: no bot holds the lease. Start it with: ilustrado run"
    if pulse is None or pulse.holder != holder:
        return False, "Unknown: the bot that holds the lease has not reported. It is starting, dead, or an old release."
    if (silent := time.time() - pulse.at) > SILENT_SECONDS:
        return (
            False,
            f"Not responding: the bot has been silent for {silent:.0f} s. See its log, and restart it.",
        )
    if not pulse.connected:
        return False, "Not connected: the bot is running, but has lost Discord and is trying again. Clocks are waiting."
    return True, f"Running: El Ilustrado {pulse.version} holds the lease and is connected. Games open: {pulse.games}."


async def keep_reporting(services: "Services") -> None:
    """The bot's side: write the pulse regularly, and within a second of any change in its health."""
    last: Pulse | None = None
    while True:
        connected, at = services.gateway.is_connected, time.time()
        if last is None or last.connected != connected or at - last.at >= PULSE_SECONDS:
            last = None
            if await services.lease.confirm():
                games = len(services.table.games_by_guild())
                last = Pulse(holder=services.lease.holder, at=at, connected=connected, games=games, version=__version__)
                with suppress(StoreError):
                    await services.store.set_note(_NOTE, last.model_dump_json())
        await asyncio.sleep(1)
