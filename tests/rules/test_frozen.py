import pytest

from tests.support.tabletop import Tabletop


def test_a_misspelt_field_is_refused_before_it_can_be_saved():
    with pytest.raises(TypeError, match="Team has no field scoer"):
        Tabletop("ana").game.teams[0].but(scoer=1)
