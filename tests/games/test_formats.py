"""A game is a list of kinds of round."""

from bot import app
from bot.rules import actions as a
from bot.rules.cards import Colour
from bot.rules.envelopes import Supply
from bot.rules.lobby import cards_wanted, expected_minutes
from bot.rules.rounds import KINDS
from bot.rules.rounds.kind import Kind
from bot.ui.cog import RoundCog
from bot.ui.text import catalogue
from tests.support.night import told, writing
from tests.support.tabletop import Tabletop

TWO_DUEL_ROUNDS = ("equipo", "duelo", "duelo")


async def test_a_team_round_and_two_of_duels_are_played_to_the_podium_as_rounds_1_to_3(game_night):
    async with game_night() as night:
        await night.begin_with(TWO_DUEL_ROUNDS, 2, 2, until=lambda game: False)
        story = night.text()
        for opening in ("🟡⚪⚪\n## Round 1: EQUIPO", "🟡🟡⚪\n## Round 2: 1 VS 1", "🟡🟡🟡\n## Round 3: 1 VS 1"):
            assert opening in story
        assert "Round 4" not in story and "After round 3" not in story
        assert night.last().filenames == ["track.png", "podium.png"]
        assert (await night.bot.services.store.results.record(night.guild.id, night.ana.id)).duels == 2
        await night.click(night.ana, night.last(), night.last().buttons[0]["custom_id"])
        assert night.game().rounds == TWO_DUEL_ROUNDS


class Lightning(Kind):
    name = "lightning"
    colour = Colour.PINK


class LightningCog(RoundCog):
    kind = "lightning"


async def test_a_new_kind_needs_only_its_rules_its_cog_their_two_lists_and_its_sentences(game_night, monkeypatch):
    monkeypatch.setitem(KINDS, "lightning", Lightning())
    monkeypatch.setattr(app, "COGS", (*app.COGS, LightningCog))
    for key, sentence in {"name": "RELÁMPAGO", "intro": "Quick!", "rules": "Pink cards, in teams."}.items():
        monkeypatch.setitem(catalogue("en"), f"lightning.{key}", sentence)
    async with game_night() as night:
        game = await night.begin_with(["lightning"], 1, 1, until=writing())
        assert {hand.card.face.colour for hand in game.hands} == {Colour.PINK}
        assert "Round 1: RELÁMPAGO.** Pink cards" in told(await night.command(night.ana, "rules"))
        await night.party.play()
        assert night.last().filenames == ["track.png", "podium.png"]


def test_the_cards_and_the_minutes_follow_from_the_list():
    table = Tabletop("ana", "bo", "cy")
    assert (cards_wanted(table.game), expected_minutes(3, 120)) == (Supply(blue=11, pink=5), 21)
    table.do("ana", a.Configure, {}, None, ("duelo", "duelo"))
    assert (cards_wanted(table.game), expected_minutes(3, 120, table.game.rounds)) == (Supply(pink=8), 18)
