"""The `ilustrado` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from bot import __version__


def main(arguments: Sequence[str] | None = None) -> int:
    # The drawing and deck processes import this module again, and would each hold a whole bot's libraries.
    from bot.cli import backup, deck, demo, doctor, run, status
    from bot.cli.problems import ProblemError

    parser = argparse.ArgumentParser(
        prog="ilustrado", description="El Ilustrado, the illustrated team quiz, for Discord."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", help="without one, the bot runs")
    for command in (run, status, demo, deck, doctor, backup):
        command.register(commands)
    parsed = parser.parse_args(arguments)
    with suppress(AttributeError):
        # A Windows console or a pipe may lack emoji.
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        return int(getattr(parsed, "run", run.run)(parsed))
    except ProblemError as problem:
        print(problem, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
