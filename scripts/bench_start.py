"""Measures what starting the bot costs: the CPU time and resident memory of this process, on Linux."""

import asyncio
import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

from bot.app import create_bot
from bot.settings import Settings


def resident_megabytes() -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].removesuffix("kB")) / 1000


async def measure(folder: str) -> None:
    """Everything that a real start does before it connects, with no request to Discord."""
    no_commands = AsyncMock(return_value=[])
    async with create_bot(Settings(database_url=f"sqlite:///{folder}/games.db")) as bot:
        with patch.multiple(bot.tree, sync=no_commands, fetch_commands=no_commands):
            await bot.setup_hook()
        gc.collect()
        print(f"{time.process_time():.2f} s of CPU, {resident_megabytes():.1f} MB resident")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(measure(temporary))
