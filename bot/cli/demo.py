"""`ilustrado demo`: the real bot on a simulated Discord."""

import argparse
import asyncio
import importlib.util
from contextlib import suppress
from pathlib import Path

from bot.cli.problems import Commands, ProblemError
from bot.rules.cards import LANGUAGES
from bot.rules.people import MAX_TEAMS
from bot.rules.rounds import FORMATS

HIGHEST_PORT = 65535


def register(commands: Commands) -> None:
    parser = commands.add_parser("demo", help="play on a simulated Discord, with no token")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="the players' language (default: en)")
    parser.add_argument("--seed", type=int, help="deal the same cards each time")
    page = parser.add_argument_group("a game in your browser")
    page.add_argument("--port", type=_port, default=0, metavar="N", help="listen on this port (default: any free one)")
    page.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    auto = parser.add_argument_group("a game that plays itself")
    auto.add_argument("--auto", action="store_true", help="play a whole game and print what the players see")
    teams = range(1, MAX_TEAMS + 1)
    auto.add_argument("--teams", type=int, choices=teams, default=3, metavar="N", help="1 (solo) to 8; default: 3")
    auto.add_argument("--format", choices=FORMATS, default="classic", help="the kind of game (default: classic)")
    auto.add_argument("--out", type=Path, metavar="DIR", help="write the game's images there")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if importlib.util.find_spec("simcord") is None:
        raise ProblemError('The demo needs the `demo` extra. In the project\'s folder, run: pip install ".[demo]"')
    if arguments.auto:
        _play_itself(arguments)
    elif arguments.out:
        raise ProblemError("--out keeps the images of a game that plays itself. Add --auto, or leave --out out.")
    else:
        _play_in_the_browser(arguments)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {HIGHEST_PORT}")
    return int(text)


def _play_in_the_browser(arguments: argparse.Namespace) -> None:
    from bot.demo.web.launch import listen, serve_until_stopped

    try:
        listener = listen(arguments.port)
    except OSError as error:
        raise ProblemError(
            f"Port {arguments.port} can't be used ({error.strerror}). Give another, or leave --port out for a free one."
        ) from None
    with listener, suppress(KeyboardInterrupt):
        asyncio.run(serve_until_stopped(listener, arguments.language, arguments.seed, browse=not arguments.no_browser))


def _play_itself(arguments: argparse.Namespace) -> None:
    from bot.demo.auto import play_and_print

    try:
        if arguments.out:
            arguments.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ProblemError(
            f"Images can't be written to {arguments.out} ({error.strerror}). Give another folder."
        ) from None
    asyncio.run(play_and_print(arguments.language, arguments.teams, arguments.seed, arguments.out, arguments.format))
