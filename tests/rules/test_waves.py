"""Duels at the same time."""

import pytest

from bot.rules import actions as a
from bot.rules.refusals import Why
from bot.rules.stages import Correcting
from tests.support.tabletop import WORDS, Tabletop, refused, user


def waves_of(*seating):
    table, waves = Tabletop(*seating, duels_at_once=True).to_round(2).pick_all().name_all(), []
    while table.game.round == 2:
        waves.append(len(table.stage.sheets) // 2)
        table.answer()
    return waves


@pytest.mark.parametrize(
    ("seating", "waves"),
    [
        (("ana al", "bo bea", "cy cat"), [3]),
        (("ana al", "bo bea"), [2]),
        (("ana al", "bo bea", "cy"), [2, 1]),
        (("ana", "bo", "cy", "di"), [2, 2]),
        (("ana", "bo", "cy"), [1, 1, 1]),
        (("ana", "bo bea", "cy", "di", "zed"), [3, 2]),
        (("ana al",), [1, 1]),
    ],
)
def test_there_are_as_few_waves_as_the_teams_allow(seating, waves):
    assert waves_of(*seating) == waves


def two_duels():
    table = Tabletop("ana al", "bo bea", duels_at_once=True).to_writing(2)
    return table, [table.name_of(sheet.writers[0]) for sheet in table.stage.sheets]


def test_a_cut_ends_one_duel_and_leaves_the_other_its_time():
    table, (cutter, rival, other, _) = two_duels()
    table.write(cutter, *WORDS).do(cutter, a.Cut).wait(2).write(rival, WORDS[0]).wait(1)
    with refused(Why.TIME_UP):
        table.write(rival, *WORDS)
    assert table.write(other, *WORDS[:2]).seconds_left == 117
    table.hand_in()
    assert [(tally.points, tally.won_duel) for tally in table.game.tallies[-4:]] == [
        (6, True),
        (1, False),
        (2, True),
        (0, False),
    ]


def test_each_sheet_is_corrected_by_its_own_duels_rival():
    table = Tabletop("ana al", "bo bea", "cy cat", duels_at_once=True).to_writing(2)
    for sheet in table.stage.sheets:
        table.write(table.name_of(sheet.writers[0]), "zzz")
    assert isinstance(table.hand_in().stage, Correcting)
    pairs = zip(table.stage.sheets[::2], table.stage.sheets[1::2], strict=True)
    assert all((first.corrector, second.corrector) == (second.team, first.team) for first, second in pairs)


def test_a_teammate_left_with_both_duels_plays_them_one_after_the_other():
    table = Tabletop("ana al", "bo bea", duels_at_once=True).to_round(2).pick_all().name_all().do("al", a.Leave)
    assert [sheet.writers for sheet in table.stage.sheets].count((user("ana"),)) == 1
    assert (table.game.wave, table.answer().game.turn) == (1, 1)
