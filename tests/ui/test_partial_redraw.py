"""Redrawing only what an action touched must show all that a whole redraw would."""

import pytest

from bot.ui.publishing.diff import next_jobs
from bot.ui.publishing.publication import Publication
from tests.support.tabletop import FOXES, Tabletop


class Screens:
    def plan(self, game, ledger, censored, only):
        self.asked_for = only
        return []


@pytest.mark.parametrize("format", ["classic", "short"])
async def test_after_every_action_a_whole_redraw_has_nothing_to_add_but_a_count(game_night, format):
    async with game_night() as night:
        services, checked = night.bot.services, []

        async def redraw(_):
            for known in services.publisher._games.values():
                assert next_jobs(services.screens.plan(known.game, known.ledger), known).keys() <= {"counts"}
                checked.append(known.is_partial)

        night.party.after_each, night.party.format = redraw, format
        await night.party.start(night.teams(2, 2))
        await night.party.play()
        assert sum(checked) > 10


def test_a_count_that_falls_due_during_a_press_is_not_left_out():
    known, screens = Publication(Tabletop("ana al", "bo").start().game, None), Screens()
    known.settle_down(in_step=True)
    known.follow(known.game, (FOXES,))
    known.wanted(screens)
    assert screens.asked_for == (FOXES,)
    known.count_again()
    known.wanted(screens)
    assert screens.asked_for is None
