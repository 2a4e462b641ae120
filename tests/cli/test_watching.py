"""What a host can see of a running bot: its version, its status, its health and its metrics."""

import asyncio
import os
import socket
import tomllib
from pathlib import Path

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.cli import main, status
from tests.support.loopback import GUILD, loopback, without_our_settings

CHECKOUT = Path(__file__).parents[2]


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit) as exit_:
        main(["--version"])
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert (exit_.value.code, capsys.readouterr().out) == (0, f"ilustrado {version}\n")


def test_status_makes_no_database(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", without_our_settings())
    assert (main(["status"]), list(tmp_path.iterdir())) == (1, [])
    assert "There is no database" in capsys.readouterr().err


async def test_status_health_and_metrics_follow_a_real_process(tmp_path, monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'ilustrado.db'}")

    async def status_becomes(words):
        async with asyncio.timeout(60):
            while True:
                code = await asyncio.to_thread(main, ["status"])
                if capsys.readouterr().out.startswith(words):
                    return code
                await asyncio.sleep(0.2)

    async def get(path):
        async with aiohttp.request("GET", f"http://{address}{path}") as response:
            return response.status, await response.text()

    async def metrics():
        families = text_string_to_metric_families((await get("/metrics"))[1])
        return {(s.name.removeprefix("ilustrado_"), *s.labels.values()): s.value for f in families for s in f.samples}

    async with loopback(tmp_path) as discord:
        process, _ = await discord.running_bot(DATABASE_URL=os.environ["DATABASE_URL"], METRICS_ADDRESS=address)
        assert (await status_becomes("Running"), await get("/health")) == (0, (200, "ok\n"))
        discord.limit_once = "/callback"
        await discord.dispatch("INTERACTION_CREATE", discord.thin.command(GUILD, 7, "new"))
        async with asyncio.timeout(60):
            while (seen := await metrics())["press_latency_seconds_count",] < 2:
                await asyncio.sleep(0.05)
        assert (seen["up",], seen["games",], seen["request_budget_per_second",]) == (1, 1, 45)
        assert seen["pictures_waiting",] == 0
        assert (seen["responses_total", "429"], seen["errors_total", "warning"]) == (1, 1)
        await discord.hang_up()
        assert (await status_becomes("Not connected"), (await get("/health"))[0]) == (1, 503)
        process.kill()
        monkeypatch.setattr(status, "SILENT_SECONDS", 0)
        assert await status_becomes("Not responding") == 1


async def test_an_address_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with loopback(tmp_path) as discord:
            process = await discord.launch(METRICS_ADDRESS=str(taken.getsockname()[1]))
            output = (await asyncio.wait_for(process.communicate(), 120))[0].decode()
    assert (process.returncode, "METRICS_ADDRESS" in output, "Traceback" in output) == (1, True, False), output
