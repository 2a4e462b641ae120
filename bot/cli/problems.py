"""What can be wrong with an installation, in words that say how to mend it."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import TypeAlias

from pydantic import ValidationError

from bot.decoding import NotTextError
from bot.settings import Settings, load_env_file
from bot.store import sqlite_path

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and make a New Application.
  2. Under Bot, press Reset Token and copy it.
  3. Copy .env.example to .env and put the token after DISCORD_TOKEN=
To try the game without a token: make demo (or: ilustrado demo)"""

# Variables that hosts which wipe their disk at every restart set in each process.
_HOSTS_THAT_WIPE = (
    "DYNO",
    "RAILWAY_ENVIRONMENT_NAME",
    "RENDER",
    "FLY_APP_NAME",
    "KOYEB_APP_NAME",
    "DOKKU_APP_NAME",
)


class ProblemError(Exception):
    """Ends a command with its message and no traceback."""


def read_settings() -> Settings:
    try:
        load_env_file()
        return Settings()
    except (OSError, ValueError) as error:
        if not isinstance(error, ValidationError):
            why = "it is not text" if isinstance(error, NotTextError) else error
            raise ProblemError(f"The .env file can't be read ({why}). Make it again from .env.example.") from None
        faults = [f"{str(e['loc'][0]).upper()}: {e['msg'].removeprefix('Value error, ')}" for e in error.errors()]
        raise ProblemError("\n".join([*faults, "Mend that in .env or the environment; see .env.example."])) from None


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value()
    if not token:
        raise ProblemError(f"There is no bot token: DISCORD_TOKEN is not set.\n{GET_A_TOKEN}")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ProblemError(f"DISCORD_TOKEN holds spaces or other characters that no token has.\n{GET_A_TOKEN}")
    return token


def doubt_about(token: str) -> str | None:
    if token.count(".") == 2:
        return None
    return f"DISCORD_TOKEN doesn't look like a bot token, which has three parts joined by dots.\n{GET_A_TOKEN}"


def database_problem(error: Exception) -> str:
    return (
        f"The database can't be used: {error}.\n"
        "Check DATABASE_URL, and that the server is running or the folder is writable."
    )


def _is_on_a_volume(file: Path) -> bool:
    """Under a mount point that holds neither the system, the bot itself, nor temporary files. Heroku has none."""
    mount = next(folder for folder in file.resolve().parents if os.path.ismount(folder))
    others = (Path.cwd(), Path(tempfile.gettempdir()), Path("/dev/shm"))
    return "DYNO" not in os.environ and not any(other.is_relative_to(mount) for other in others)


def wiped_disk_warning(settings: Settings) -> str | None:
    path = sqlite_path(settings.database_url)
    if path and any(name in os.environ for name in _HOSTS_THAT_WIPE) and not _is_on_a_volume(Path(path)):
        return (
            "This host wipes its disk at every restart, and SQLite lives on that disk: games, decks and leaderboards"
            " will be lost. Set DATABASE_URL to a PostgreSQL database, or to a file on a persistent volume."
        )
    return None
