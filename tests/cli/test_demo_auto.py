"""`ilustrado demo --auto`."""

import subprocess
import sys

from PIL import Image

from bot.cli import main
from bot.rules.stages import RULEBOOK
from bot.ui.text import Text


def test_it_prints_a_whole_game_and_writes_its_images(tmp_path, capsys):
    assert (
        main(["demo", "--auto", "--seed", "3", "--teams", "1", "--language", "es", "--out", str(tmp_path / "new")]) == 0
    )
    printed = capsys.readouterr().out
    assert all(Text("es")(f"{kind}.name") in printed for kind in RULEBOOK)
    assert all(part in printed for part in ("── DM to Ana", "Zorros · El Ilustrado", "[Revancha]"))
    images = sorted((tmp_path / "new").iterdir())
    assert {path.name[3:-4] for path in images} == {"cover", "card", "reveal", "track", "podium"}
    assert all(Image.open(path).width > 700 for path in images)


def test_the_bot_itself_never_imports_the_demo():
    probe = "import sys, bot.cli, bot.app; print([m for m in sys.modules if m.startswith(('simcord', 'bot.demo'))])"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout == "[]\n"


def test_a_reader_that_stops_early_gets_no_traceback():
    command = [sys.executable, "-m", "bot", "deck", "check", "--bundled", "es", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
