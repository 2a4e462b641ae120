import subprocess
import sys

from bot.art.kinds.pictograms import PICTOGRAMS
from bot.art.kinds.signs import PLATES
from bot.art.pictures import draw_picture


def test_every_plate_and_pictogram_looks_different():
    signs = [*(f"{plate}/oil" for plate in PLATES), *(f"label/{name}" for name in PICTOGRAMS)]
    assert len({draw_picture(f"sign:{sign}", (40, 40)).tobytes() for sign in signs}) == len(signs)


def test_the_icons_are_not_loaded_until_a_sign_needs_one():
    program = "import sys, bot.art.pictures; print('material_design_icons_pack' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
