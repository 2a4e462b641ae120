"""A test for each ruling of ours about cards, the table and answering."""

from statistics import mean

from bot.rules import actions as a
from bot.rules.cards import Colour
from bot.rules.envelopes import Envelopes, Supply, cards_needed
from bot.rules.lobby import expected_minutes
from bot.rules.refusals import Why
from bot.rules.scene import Moment
from bot.rules.stages import Answering, Correcting, Over, Picking
from tests.support.tabletop import FOXES, FROGS, HOUSE, PEOPLE, WHALES, WORDS, Tabletop, card, cards, refused, user


def test_an_empty_envelope_is_refilled_from_the_stock():
    envelopes = Envelopes.filled(cards(blue=24, pink=0))
    for _ in range(7):
        _, envelopes = envelopes.take(0)
    assert (envelopes.clues, envelopes.stock) == (("blue 21", "blue 1", "blue 2"), ())


def test_with_no_stock_an_empty_envelope_is_refilled_from_the_fullest():
    _, envelopes = Envelopes.filled(cards(blue=5, pink=0)).take(2)
    assert envelopes.clues == ("blue 0", "blue 1", "blue 3")


def test_repeated_clues_are_numbered():
    history = [card(Colour.BLUE, n) for n in range(3)]
    history = [each.but(face=each.face.but(clue="Historia")) for each in history]
    assert Envelopes.filled(history).clues == ("Historia", "Historia 2", "Historia 3")


def test_t_teams_need_3t_plus_2_blue_and_t_plus_2_pink():
    assert cards_needed(3) == Supply(blue=11, pink=5)
    for too_few in (cards(10, 5), cards(11, 4)):
        with refused(Why.NOT_ENOUGH_CARDS):
            Tabletop("ana", "bo", "cy").start(too_few)


def test_a_list_card_takes_any_order_and_counts_each_answer_once():
    table = Tabletop("ana", "bo").start(cards(is_list=True)).pick_all().deal()
    table.write("ana", "Volcano", "Marmalade", "marmalade", "Alias aaaaa", "Umbrella").hand_in()
    assert table.do("bo", a.Confirm, FOXES).scores == [3, 0]


def test_a_team_takes_eight_players():
    table = Tabletop(" ".join(PEOPLE[:8]))
    with refused(Why.TEAM_FULL):
        table.do("zed", a.Join, FOXES)


def test_start_takes_two_teams_and_solo_takes_one():
    with refused(Why.NEED_TWO_TEAMS):
        Tabletop("ana al").do("ana", a.Start, cards(), False)
    with refused(Why.SOLO_IS_ONE_TEAM):
        Tabletop("ana", "bo").do("ana", a.Start, cards(), True)


def test_shuffle_evens_out_the_teams_and_keeps_everyone():
    game = Tabletop("ana al amy bo", "cy", "di").do("ana", a.Shuffle).game
    assert [len(team.players) for team in game.teams] == [2, 2, 2, 0, 0, 0, 0, 0]
    assert {player.name for player in game.people} == {"ana", "al", "amy", "bo", "cy", "di"}


def test_three_teams_are_told_to_expect_21_minutes():
    assert expected_minutes(3, 120) == 21


def test_the_host_may_name_the_team_that_starts_every_round_but_the_third():
    table, starters = Tabletop("ana", "bo", "cy", starting_team=FROGS).start(), []
    for _ in range(4):
        starters.append(table.stage.picker)
        table.play_round(0, 1, 1)
    assert starters == [FROGS, FROGS, FOXES, FROGS]


def test_among_teams_tied_for_last_the_latest_in_turn_order_picks():
    assert Tabletop("ana", "bo", "cy").to_round(3).stage.picker == FROGS
    assert Tabletop("ana", "bo", "cy", starting_team=WHALES).to_round(3).stage.picker == FOXES


def test_a_team_of_one_plays_both_its_duels():
    table = Tabletop("ana", "bo").to_round(2).pick_all()
    assert [duel.sides[turn].player for turn, duel in enumerate(table.game.duels)] == [user("ana")] * 2


def test_a_duel_is_corrected_by_the_opponents_team():
    table = Tabletop("ana", "bo", "cy").to_writing(2).write("ana", "guess").write("bo", "guess").hand_in()
    assert {sheet.team: sheet.corrector for sheet in table.stage.sheets} == {FOXES: WHALES, WHALES: FOXES}


def test_by_default_the_minimum_binds_only_the_player_who_cut():
    assert Tabletop("ana", "bo").to_round(2).pick_all().answer(3, 1).scores == [3, 1]


def test_duel_minimum_binds_every_duelist():
    assert Tabletop("ana", "bo", duel_minimum=True).to_round(2).pick_all().answer(3, 4).scores == [0, 4]


def test_after_a_cut_only_the_rivals_form_on_its_way_still_counts():
    table = Tabletop("ana", "bo").to_writing(2).write("ana", *WORDS).do("ana", a.Cut).wait(2)
    with refused(Why.TIME_UP):
        table.write("ana", "second thoughts")
    assert table.write("bo", WORDS[0]).wait(1).scores == [6, 1]


def test_round_four_corrects_each_card_all_at_once_under_one_deadline():
    table = Tabletop("ana", "bo", "cy").to_round(4).pick_all()
    for _ in range(3):
        table.deal().write("ana", WORDS[0], "zzz").write("bo", "zzz").write("cy", "zzz").hand_in()
    assert [sheet.corrector for sheet in table.stage.sheets] == [FROGS, FOXES, WHALES]
    table.wait(90)
    assert (table.scores, table.game.turn, table.seconds_left) == ([1, 0, 0], 1, 90)


def test_a_tie_is_a_shared_win():
    table = Tabletop("ana", "bo", "cy").to_round(4).play_round(2, 1, 2)
    assert [team.id for team in table.game.leaders] == [FOXES, FROGS]


def test_the_house_never_makes_anyone_wait_and_never_cuts():
    table = Tabletop("ana").start()
    for _ in range(4):
        table.play_round(1)
    assert (table.stage, table.now, table.scores[0]) == (Over(ending="finished"), 1000, 1 + 2 + 1 + 2)
    stages = [news.scene.stage for news in table.game.news if isinstance(news, Moment)]
    assert {stage.cut_by for stage in stages if isinstance(stage, Answering)} == {None}


def test_the_house_is_seeded_gets_about_three_and_a_half_and_can_win():
    def house_game(seed):
        return Tabletop("ana", seed=seed).to_round(4).play_round().game

    games = [house_game(seed) for seed in range(40)]
    assert 3.3 < mean(tally.right for game in games for tally in game.tallies if tally.team == HOUSE) < 3.7
    assert house_game(7) == games[7]
    assert games[0].leaders[0].is_house


def test_where_the_house_would_correct_the_team_corrects_itself():
    table = Tabletop("ana").to_writing().write("ana", "guess").hand_in()
    assert (table.sheet(FOXES).corrector, table.sheet(HOUSE).confirmed) == (FOXES, True)


def test_the_clock_starts_when_every_card_is_delivered():
    table = Tabletop("ana", "bo").start().pick_all().do("ana", a.Ready).do("bo", a.Ready)
    table.happen(a.Delivery(table.game.step, FOXES, arrived=True)).wait(6)
    assert table.stage.phase == "dealing"
    table.happen(a.Delivery(table.game.step, WHALES, arrived=True))
    assert (table.stage.phase, table.seconds_left) == ("writing", 120)


def test_ten_seconds_without_delivery_moves_a_team_to_the_fallback_with_the_full_time():
    table = Tabletop("ana", "bo").start().pick_all().do("ana", a.Ready).do("bo", a.Ready)
    table.happen(a.Delivery(table.game.step, FOXES, arrived=True)).wait(10)
    assert [sheet.delivery for sheet in table.stage.sheets] == ["delivered", "fallback"]
    assert table.seconds_left == 120


def test_there_is_a_warning_at_20_seconds_and_3_seconds_of_grace():
    table = Tabletop("ana", "bo").to_writing().wait(99)
    assert not table.stage.warned
    assert table.wait(1).stage.warned
    assert table.wait(22.5).write("ana", WORDS[0]).wait(0.5).scores == [1, 0]


def test_anyone_on_the_team_may_write_and_change_an_answer():
    table = Tabletop("ana al", "bo").to_writing().write("ana", "first", "kept").write("al", "second")
    assert [(e.text, e.by) for e in table.sheet(FOXES).entries[:2]] == [("second", user("al")), ("kept", user("ana"))]


def test_with_pencil_one_delegate_writes_and_the_pencil_can_change_hands():
    table = Tabletop("ana al", "bo", pencil=True).to_writing().write("ana", "mine")
    with refused(Why.NO_PENCIL):
        table.write("al", "mine too")
    table.do("al", a.TakePencil).write("al", "now mine")
    with refused(Why.NO_PENCIL):
        table.write("ana", "give it back")


def test_a_line_without_a_number_fills_the_next_empty_slot():
    table = Tabletop("ana", "bo").to_writing(2)
    table.do("ana", a.Write, (a.Line(None, "b"), a.Line(0, "a"), a.Line(2, "c"), a.Line(None, "d")))
    assert [entry and entry.text for entry in table.sheet(FOXES).entries] == ["a", "b", "c", "d", None, None]
    with refused(Why.PAD_FULL):
        table.do("ana", a.Write, (a.Line(None, "x"),) * 3)


def test_an_answer_past_the_limit_is_refused_and_an_empty_one_clears_its_slot():
    table = Tabletop("ana", "bo").to_writing().write("ana", "x" * 100)
    with refused(Why.TOO_LONG):
        table.write("ana", "x" * 101)
    assert table.do("ana", a.Write, (a.Line(0, "  "),)).sheet(FOXES).written == 0


def test_done_can_be_undone_and_the_clock_stops_when_every_team_is_done():
    table = Tabletop("ana", "bo").to_writing().write("ana", "guess")
    table.do("ana", a.SetDone, True).do("ana", a.SetDone, False).do("bo", a.SetDone, True)
    assert isinstance(table.stage, Answering)
    assert isinstance(table.do("ana", a.SetDone, True).stage, Correcting)


def test_the_first_pick_wins():
    table = Tabletop("ana al", "bo").start()
    second = a.Pick(table.actor("al"), table.game.step, 2)
    table.do("ana", a.Pick, 0)
    with refused(Why.ALREADY_PICKED):
        table.happen(second)
    assert table.stage == Picking(picker=WHALES, team=WHALES)
