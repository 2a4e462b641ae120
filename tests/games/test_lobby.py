"""Opening a table."""

import pytest

from bot.demo.world import NAMES
from bot.library.bundled import bundled_cards
from bot.rules.cards import SUBJECTS
from bot.ui.text import Text
from tests.support.night import say, told, writing


def seating(night):
    return [[player.name for player in team.players] for team in night.game().teams if team.players]


async def test_the_lobby_is_the_commands_own_response_in_the_hosts_language(game_night):
    async with game_night("es") as night:
        result = await night.command(night.ana, "new")
        assert [m.id for m in night.from_the_bot()] == [result.response.id]
        assert Text("es")("lobby.threads") in night.last().text


async def test_players_join_change_teams_and_leave(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 2))
        await night.tap(night.mia, "join", 2)
        await night.command(night.teo, "join")
        await night.tap(night.leo, "leave")
        assert seating(night) == [["Ana", "Teo"], ["Mia"]]
        assert "Leo" not in night.last().text
        assert told(await night.tap(night.leo, "leave")) == say("refusal.outsider")


async def test_only_the_host_starts_shuffles_and_sets(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(3, 1))
        for button in (("start", False), ("shuffle",), ("settings",), ("cards",)):
            assert told(await night.tap(night.leo, *button)).startswith(
                say("refusal.host_only", host=night.ana.mention)
            )
        await night.tap(night.ana, "shuffle")
        assert list(map(len, seating(night))) == [2, 2]


async def test_starting_alone_points_to_playing_solo(game_night):
    async with game_night() as night:
        await night.command(night.ana, "new")
        assert told(await night.tap(night.ana, "start", False)) == say("refusal.need_two_teams")


async def test_the_settings_form_changes_the_game(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        submit = await night.open_form(night.ana, "settings")
        await submit(seconds=" 90 ", language=["es"], starting_team=["0"], rules=["pencil", "duel_minimum"])
        options = night.game().options
        assert (options.seconds, options.language, options.pencil, options.duel_minimum) == (90, "es", True, True)
        assert Text("es")("lobby.seconds", seconds=90) in night.last().text
        await night.tap(night.ana, "start", False)
        assert night.pinged(night.last()) == {"Ana"}


@pytest.mark.parametrize("seconds", ["14", "601", "two", "1.5", "-20", "²"])
async def test_bad_seconds_name_the_range_and_change_nothing(game_night, seconds):
    async with game_night() as night:
        await night.command(night.ana, "new")
        result = await (await night.open_form(night.ana, "settings"))(seconds=seconds, rules=["pencil"])
        assert told(result) == say("error.seconds", least=15, most=600)
        assert not night.game().options.pencil


async def test_text_only_deals_no_pictures_and_gives_the_prompts_as_text(game_night):
    async with game_night(names=NAMES[:8]) as night:
        await night.party.gather(night.teams(*[1] * 8))
        await (await night.open_form(night.ana, "cards"))(access=["text_only"])
        await night.tap(night.ana, "start", False)
        await night.party.play(writing())
        game = night.game()
        dealt = [card for pile in (*game.blue.piles, game.blue.stock, *game.pink.piles) for card in pile]
        assert not any(any(card.face.pictures) for card in dealt)
        hand = next(hand for hand in game.hands if not hand.card.face.is_list)
        pad = night.last(night.thread_of(night.people[hand.team])).text.replace("\\", "")
        assert all(prompt in pad for prompt in hand.card.face.prompts)


async def test_left_out_subjects_are_not_dealt(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1, 1))
        await (await night.open_form(night.ana, "cards"))(left_out=list(SUBJECTS[:6]))
        await night.tap(night.ana, "start", False)
        piles = night.game().blue.piles + night.game().pink.piles
        assert {card.subject for pile in piles for card in pile} <= set(SUBJECTS[6:])


def cards_dealt(night):
    game = night.game()
    keys = {card.key for pile in game.blue.piles + game.pink.piles for card in pile}
    return [card for card in bundled_cards(game.options.language) if card.key in keys]


async def test_easy_cards_are_a_choice_in_the_cards_form(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        await (await night.open_form(night.ana, "cards"))(difficulty=["easy"], access=["text_only"])
        assert say("lobby.top_up_harder") in night.last().labels
        await (await night.open_form(night.ana, "cards"))(difficulty=["easy"], access=[])
        assert "Easy cards" in night.last().text
        await night.tap(night.ana, "start", False)
        assert [card.easy for card in cards_dealt(night)] == [True] * 12


async def test_a_server_chooses_its_countries_and_a_lobby_can_change_them(game_night):
    async with game_night("es") as night:
        refused = await night.command(night.ana, "settings", add_country="MX")
        assert told(refused) == Text("es")("error.managers_only")
        mod = night.manager()
        for country in ("MX", "ES", "US"):
            await night.command(mod, "settings", add_country=country)
        assert "**Estados Unidos y México**" in told(await night.command(mod, "settings", remove_country="ES"))
        await night.party.gather(night.teams(1, 1))
        assert "Con tarjetas locales: México" in night.last().text
        assert "Estados Unidos" not in night.last().text
        await (await night.open_form(night.ana, "cards"))(countries=["ES", "AR"])
        assert "Con tarjetas locales: Argentina y España" in night.last().text
        assert night.game().options.countries == ("AR", "ES")


async def test_with_too_few_cards_the_lobby_says_how_many_and_offers_to_top_up(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1, 1))
        await (await night.open_form(night.ana, "cards"))(left_out=list(SUBJECTS))
        assert say("lobby.short", blue=11, pink=5) in night.last().text
        assert told(await night.tap(night.ana, "start", False)) == say("refusal.not_enough_cards", blue=11, pink=5)
        await night.tap(night.ana, "top_up")
        await night.tap(night.ana, "start", False)
        assert night.game().round == 1


async def test_new_in_a_channel_that_has_a_game_links_to_it(game_night):
    async with game_night() as night:
        await night.begin(1, 1)
        link = f"https://discord.com/channels/{night.guild.id}/{night.channel.id}/{night.last().id}"
        assert told(await night.command(night.eva, "new")) == say("error.game_running", link=link)
        assert link in told(await night.command(night.ana, "new", night.thread_of(night.ana)))


async def test_new_names_the_permissions_that_are_missing(game_night):
    async with game_night() as night:
        night.deny_the_bot("send_messages", "attach_files")
        missing = "**Send Messages** and **Attach Files**"
        assert told(await night.command(night.ana, "new")) == say("error.missing_permissions", permissions=missing)
        assert night.game() is None


async def test_an_idle_lobby_closes_and_frees_the_channel(game_night):
    async with game_night() as night:
        await night.command(night.ana, "new")
        lobby = night.last()
        await night.wait(1800)
        assert (lobby.buttons, night.game()) == ([], None)
        assert say("over.expired") in night.last().text


async def test_a_servers_defaults_apply_to_new_games_and_take_manage_server(game_night):
    async with game_night() as night:
        assert told(await night.command(night.ana, "settings", seconds=60)) == say("error.managers_only")
        mod = night.manager()
        await night.command(mod, "settings", seconds=60, language="es")
        assert "**60**" in told(await night.command(mod, "settings", pencil=True))
        await night.command(night.ana, "new", seconds=30)
        options = night.game().options
        assert (options.seconds, options.language, options.pencil) == (30, "es", True)
        await night.command(mod, "settings", reset=True)
        assert "**120**" in told(await night.command(night.ana, "settings"))


async def test_the_lobby_names_no_starting_team_or_host_that_has_gone(game_night):
    async with game_night() as night:
        await night.party.gather(night.teams(1, 1))
        await (await night.open_form(night.ana, "settings"))(starting_team=["1"])
        starts = say("lobby.starts", team="🐳 Whales")
        assert starts in night.last().text
        await night.tap(night.leo, "leave")
        assert starts not in night.last().text
        await night.tap(night.ana, "leave")
        assert "taps Start" not in night.last().text
