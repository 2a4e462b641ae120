"""`python -m tests.bench.whole_bot`: the memory of all the bot's processes at their fullest, on Linux."""

import argparse
import tempfile
from pathlib import Path

if __name__ == "__main__":
    # The other processes import this module again, as they do the `ilustrado` command's, so it stays as light.
    from bot.event_loop import run_to_the_end
    from tests.bench.fullest import main
    from tests.support.virtual import as_the_model_needs

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--image-processes", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, as_the_model_needs():
        run_to_the_end(main(asked.games, asked.image_processes, Path(scratch)))
