"""Drawing processes that hang or die."""

import asyncio
import os
import signal
import time

import psutil
import pytest

from bot.ui import painter
from bot.ui.painter import Painter


@pytest.fixture
def one_process():
    drawing = Painter(1)
    yield drawing
    drawing.close()


async def test_a_drawing_that_hangs_is_given_up_and_its_process_replaced(one_process, monkeypatch):
    first = await one_process.draw(os.getpid)
    with monkeypatch.context() as hurry, pytest.raises(TimeoutError):
        hurry.setattr(painter, "DRAW_SECONDS", 0.1)
        await one_process.draw(time.sleep, 3600)
    assert await one_process.draw(os.getpid) != first
    assert not psutil.pid_exists(first)


async def test_a_process_that_is_killed_is_replaced(one_process):
    first = await one_process.draw(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await one_process.draw(os.getpid) != first


async def test_a_process_that_freezes_while_idle_is_replaced(one_process, monkeypatch):
    frozen = psutil.Process(await one_process.draw(os.getpid))
    frozen.suspend()
    monkeypatch.setattr(painter, "START_SECONDS", 0.1 - painter.DRAW_SECONDS)
    monkeypatch.setattr(painter.log, "warning", lambda *_: monkeypatch.undo())
    assert await one_process.draw(os.getpid) != frozen.pid
    async with asyncio.timeout(30):
        while frozen.is_running():
            await asyncio.sleep(0.05)
