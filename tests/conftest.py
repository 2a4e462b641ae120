import io
import logging
import os
from contextlib import asynccontextmanager

import pytest
from PIL import Image

from bot.demo.world import NAMES, simulated
from bot.ui.gallery import Gallery
from tests.support import postgres
from tests.support.limits import check_limits
from tests.support.night import Night
from tests.support.wire import Wire


@pytest.fixture
def wire(monkeypatch):
    return Wire(monkeypatch)


@pytest.fixture
def game_night(wire, caplog, monkeypatch):
    """`async with game_night() as night`. It fails on an unanswered interaction, a logged error or a broken limit.

    Pictures are blank unless `art=True`, as drawing them is most of a game's time.
    """
    blank = io.BytesIO()
    Image.new("L", (1, 1)).save(blank, "PNG")
    draw = Gallery._png

    async def draw_nothing(*_):
        return blank.getvalue()

    @asynccontextmanager
    async def open_night(language="en", names=NAMES[:6], *, seed=1, art=False, errors=0, **how):
        monkeypatch.setattr(Gallery, "_png", draw if art else draw_nothing)
        wire.reset()
        async with simulated(language, names, seed=seed, kind=Night, **how) as night:
            yield night
            assert all(result.acknowledged for result in night.party.results)
            night.env.raise_errors()
        assert len([record for record in caplog.records if record.levelno >= logging.ERROR]) == errors
        for request in wire.requests:
            check_limits(request)

    return open_night


@pytest.fixture(scope="session")
def postgres_server():
    if postgres.programs() is None:
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("PostgreSQL is not installed")
    server = postgres.Server()
    yield server
    server.remove()


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.new_database()


@pytest.fixture
def pooled_url(postgres_server, postgres_url):
    if postgres.pgbouncer() is None:
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("PgBouncer is not installed")
    with postgres_server.pooled(postgres_url) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres_url")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        needs_a_server = {"wire", "postgres_server", "database_url"} & set(item.fixturenames)
        if needs_a_server or item.path.parent.name in ("cli", "demo", "faults", "games"):
            item.add_marker(pytest.mark.simulator)
