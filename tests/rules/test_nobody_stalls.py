"""Deadlines and their defaults, pauses, the host's controls, and people coming and going."""

from bot.rules import actions as a
from bot.rules.refusals import Why
from bot.rules.stages import Answering, Lobby, Over, Picking
from bot.rules.views import is_covered, view_of
from tests.support.tabletop import FOXES, FROGS, HOUSE, WHALES, WORDS, Tabletop, cards, refused, user


def test_after_45_seconds_chance_picks():
    table = Tabletop("ana", "bo").start()
    assert table.wait(44).game.hands == ()
    assert [hand.team for hand in table.wait(1).game.hands] == [FOXES]


def test_after_45_seconds_recently_active_players_are_named():
    table = Tabletop("ana al amy", "bo").to_round(2)
    table.wait(1).do("amy", a.Pick, 0).do("bo", a.Pick, 0).wait(45)
    assert (table.game.duels[0].sides[0].player, table.game.duels[1].sides[1].player) == (user("amy"), user("ana"))


def test_after_30_seconds_the_card_is_dealt_ready_or_not():
    table = Tabletop("ana", "bo").start().pick_all()
    assert (table.wait(29).stage.phase, table.wait(1).stage.phase) == ("ready", "dealing")


def test_an_active_teammate_replaces_an_absent_duelist():
    table = Tabletop("ana al", "bo").to_round(2).pick_all().do("al", a.Name, FOXES, 0, user("ana"))
    table.do("bo", a.Ready).wait(30)
    assert (table.sheet(FOXES).writers, table.stage.phase) == ((user("al"),), "dealing")
    assert table.notices == ["swapped"]
    assert table.game.duels[1].sides[1].player == user("ana")


def test_a_team_of_one_swaps_with_nobody():
    table = Tabletop("ana", "bo").to_round(2).pick_all().do("bo", a.Ready).wait(30)
    assert (table.sheet(FOXES).writers, table.notices) == ((user("ana"),), [])


def test_a_teammate_who_is_absent_too_replaces_nobody():
    table = Tabletop("ana al", "bo").wait(400).to_round(2).pick_all().name_all().do("bo", a.Ready).wait(30)
    assert table.sheet(FOXES).writers == (user("ana"),)


def test_three_waits_in_a_row_with_no_human_action_pause_the_game():
    table = Tabletop("ana", "bo", "cy").start()
    assert table.wait(134).game.pause is None
    assert table.wait(1).game.pause.reason == "idle"
    assert table.wait(3600).do("cy", a.Resume).seconds_left == 30


def test_any_action_starts_the_idle_count_again():
    table = Tabletop("ana", "bo", "cy").start().wait(90).do("cy", a.Pick, 0).wait(30 + 10 + 123)
    assert table.game.pause is None


def test_a_day_paused_or_half_an_hour_in_an_idle_lobby_closes_the_game():
    paused = Tabletop("ana", "bo").start().do("ana", a.PauseGame).wait(86399)
    assert isinstance(paused.stage, Picking)
    assert paused.wait(1).stage == Over(ending="expired")
    lobby = Tabletop("ana").wait(1700).do("bo", a.Join, WHALES).wait(1799)
    assert isinstance(lobby.stage, Lobby)
    assert lobby.wait(1).stage == Over(ending="expired")


def test_a_pause_freezes_the_clock_hides_the_card_and_refuses_answers():
    table = Tabletop("ana", "bo").to_writing().wait(50).do("ana", a.PauseGame).wait(5000)
    assert is_covered(view_of(table.game, team=FOXES).card(0).face)
    with refused(Why.PAUSED):
        table.write("bo", "sneaky")
    assert table.do("ana", a.Resume).seconds_left == 70


def test_only_the_host_or_a_manager_has_the_controls():
    table = Tabletop("ana", "bo").start()
    for control in ((a.PauseGame,), (a.Skip,), (a.Remove, user("ana")), (a.Adjust, WHALES, 5), (a.End,)):
        with refused(Why.HOST_ONLY):
            table.do("bo", *control)
    assert table.do("zed", a.Adjust, WHALES, 5, manager=True).scores == [0, 5]


def test_a_player_takes_over_a_lobby_or_a_pause_from_a_host_who_has_been_away_five_minutes():
    lobby = Tabletop("ana", "bo").wait(299)
    with refused(Why.HOST_ONLY):
        lobby.do("bo", a.Start, cards())
    assert lobby.wait(1).do("bo", a.Start, cards()).game.host == user("bo")
    paused = Tabletop("ana", "bo").start().do("ana", a.PauseGame)
    with refused(Why.HOST_ONLY):
        paused.do("bo", a.Resume)
    with refused(Why.HOST_ONLY):
        paused.wait(300).do("zed", a.Resume)
    assert paused.do("bo", a.Resume).game.pause is None


def test_skipping_every_wait_reaches_the_podium():
    table = Tabletop("ana al", "bo bea").start()
    for _ in range(60):
        if not isinstance(table.stage, Over):
            table.do("ana", a.Skip)
    assert table.stage == Over(ending="finished")


def test_an_adjustment_is_public_and_cannot_go_below_zero():
    table = Tabletop("ana", "bo").start().do("ana", a.Adjust, WHALES, 3).do("ana", a.Adjust, WHALES, -1)
    assert (table.scores, table.notices) == ([0, 2], ["adjusted", "adjusted"])
    with refused(Why.BAD_ADJUSTMENT):
        table.do("ana", a.Adjust, WHALES, -3)


def test_a_latecomer_joins_the_smallest_team_from_the_next_card():
    table = Tabletop("ana al", "bo").to_writing(4).do("zed", a.Join)
    assert table.game.team_of(user("zed")).id == WHALES
    with refused(Why.FROM_NEXT_CARD):
        table.write("zed", "too soon")
    assert table.hand_in().deal().write("zed", "now").sheet(WHALES).written == 1


def test_nobody_switches_teams_even_by_leaving_and_joining():
    table = Tabletop("ana al amy", "bo").start()
    with refused(Why.ALREADY_SEATED):
        table.do("al", a.Join, WHALES)
    assert table.do("al", a.Leave).do("al", a.Join, WHALES).game.team_of(user("al")).id == FOXES


def test_a_removed_player_cannot_come_back():
    table = Tabletop("ana", "bo bea").start().do("ana", a.Remove, user("bea"))
    with refused(Why.BARRED):
        table.do("bea", a.Join)


def test_a_leavers_answers_stay_and_the_hosts_role_and_the_pencil_pass_on():
    table = Tabletop("ana al", "bo", pencil=True).to_writing().write("ana", WORDS[0]).wait(1)
    table.do("ana", a.Leave).write("al", None, WORDS[1]).hand_in()
    assert (table.scores, table.game.host) == ([2, 0], user("al"))


def test_an_emptied_team_keeps_its_score_and_leaves_the_ring():
    table = Tabletop("ana", "bo", "cy").start().play_round(1, 5, 2).do("bo", a.Leave).pick_all()
    assert [[side.team for side in duel.sides] for duel in table.game.duels] == [[FOXES, FROGS], [FROGS, FOXES]]
    assert table.play_round(1, 0, 1).scores == [3, 5, 4]


def test_an_emptied_teams_pending_duels_are_void():
    table = Tabletop("ana", "bo", "cy").to_round(2).pick_all().do("bo", a.Leave)
    assert (table.game.turn, table.notices.count("duel_void")) == (2, 2)
    assert table.play_round(1, 0, 2).scores == [1, 0, 2]


def test_a_named_duelist_who_leaves_is_replaced():
    table = Tabletop("ana al amy", "bo").to_round(2).pick_all().name_all().do("ana", a.Leave)
    assert table.sheet(FOXES).writers == (user("amy"),)


def test_an_emptied_teams_round_four_card_stays():
    table = Tabletop("ana", "bo", "cy").to_round(4).pick_all().do("bo", a.Leave)
    assert table.play_round(1, 0, 2).scores == [3 * 1, 0, 3 * 2]


def test_when_the_last_team_empties_while_picking_the_next_to_last_takes_over():
    table = Tabletop("ana", "bo", "cy").start().play_round(3, 1, 2).play_round().do("bo", a.Pick, 0).do("bo", a.Leave)
    assert table.stage == Picking(picker=FROGS, team=FROGS)


def test_with_one_team_left_the_house_joins_and_with_nobody_the_game_closes():
    table = Tabletop("ana", "bo").start(cards(8, 4)).do("ana", a.Pick, 0).do("ana", a.Leave).do("bo", a.Pick, 0)
    assert isinstance(table.stage, Answering)
    assert {sheet.team for sheet in table.stage.sheets} == {WHALES, HOUSE}
    assert table.do("bo", a.Leave).stage == Over(ending="abandoned")


def test_after_downtime_a_clock_gets_back_what_it_had_and_at_least_20_seconds():
    for used, left in ((30, 90), (115, 20)):
        table = Tabletop("ana", "bo").to_writing().wait(used)
        down_since, table.now = table.now, table.now + 9999
        assert table.happen(a.Restored(down_since)).happen(a.Deadline()).seconds_left == left


def test_overdue_deadlines_never_fire_in_a_chain():
    table = Tabletop("ana", "bo", "cy").start()
    table.now += 9999
    table.happen(a.Deadline()).happen(a.Deadline())
    assert (len(table.game.hands), table.seconds_left) == (1, 45)


def test_a_wait_that_nobody_saw_starts_again_and_in_the_end_pauses():
    table = Tabletop("ana", "bo").start()
    for _ in range(3):
        table.now += 45
        table.happen(a.Deadline(seen=False))
    assert (table.game.hands, table.game.pause.reason) == ((), "outage")


def test_a_duelist_whom_the_channel_never_called_is_not_replaced():
    table = Tabletop("ana al", "bo").to_round(2).pick_all().do("al", a.Name, FOXES, 0, user("ana"))
    table.now += 30
    table.happen(a.Deadline(seen=False))
    assert (table.sheet(FOXES).writers, table.stage.phase, table.seconds_left) == ((user("ana"),), "ready", 30)


def test_a_finished_game_refuses_everything_but_one_rematch():
    table = Tabletop("ana", "bo").start().do("ana", a.End)
    with refused(Why.OVER):
        table.do("ana", a.Pick, 0)
    table.do("bo", a.Rematch)
    with refused(Why.ALREADY_REMATCHED):
        table.do("ana", a.Rematch)
