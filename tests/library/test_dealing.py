"""The bundled deck's size and variety, and what a server is dealt from it night after night."""

import random
from collections import Counter
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.judge import answer_key
from bot.library.bundled import bundled_cards, countries_with_cards
from bot.library.dealing import deal, supply_of
from bot.library.variety import family_of
from bot.rules.cards import COUNTRIES, LANGUAGES, Colour
from bot.rules.envelopes import Envelopes, Supply, cards_needed
from bot.rules.options import Options
from bot.table.dealer import Dealer

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

TENTHS = {1: 9, 2: 7, 3: 4}


class Server:
    """Plays three-team games, and remembers only the cards that the teams pick."""

    def __init__(self, language):
        self.cards = {card.key: card for card in bundled_cards(language)}
        self.language, self.seen, self.played, self.nights = language, {}, [], 0
        guilds = SimpleNamespace(seen=AsyncMock(return_value=self.seen), lessons=AsyncMock(return_value=[]))
        self.dealer = Dealer(SimpleNamespace(guilds=guilds))

    async def play(self, **options):
        """Every card that the game was dealt."""
        self.nights += 1
        chance = random.Random(self.nights)
        dealt = await self.dealer.deal(1, Options(language=self.language, **options), cards_needed(3), self.nights)
        assert supply_of([card.face for card in dealt]) == cards_needed(3)
        for colour, picks in ((Colour.BLUE, 9), (Colour.PINK, 3)):
            envelopes = Envelopes.filled([card for card in dealt if card.face.colour == colour])
            for _ in range(picks):
                card, envelopes = envelopes.take(chance.randrange(3))
                self.played += card.item_keys or [card.key]
                self.seen.update(dict.fromkeys((card.key, *card.item_keys), len(self.played)))
        return dealt


def families(dealt):
    return Counter(family_of("".join(card.face.pictures[:1])) for card in dealt)


def test_the_deck_is_large_and_mostly_pictures(language):
    cards = bundled_cards(language)
    items = Counter(map(family_of, {item.key: item.picture for card in cards for item in card.items}.values()))
    assert len(cards) >= 220
    assert items.total() >= 4400
    assert items["text"] <= 0.45 * items.total()
    assert items["drawing"] >= 250
    assert items["puzzle"] == sum(len(card.items) for card in cards if card.id.startswith("puzzles-")) <= 500
    assert sum(card.is_list for card in cards) >= 5


def test_no_kind_of_picture_and_no_subject_is_over_a_fifth_of_the_cards(language):
    cards = bundled_cards(language)
    kinds = Counter(kind for c in cards for kind in {i.picture.partition(":")[0] for i in c.items if i.picture})
    subjects = Counter(card.subject for card in cards)
    assert (len(kinds) >= 8, len(subjects)) == (True, 12)
    assert max(*kinds.values(), *subjects.values()) <= len(cards) / 5


def test_a_fresh_card_has_two_items_of_each_level_from_easy_to_hard(language):
    for card in bundled_cards(language):
        if not (card.easy or card.is_list):
            (dealt,) = deal([card], supply_of([card]), {}, random.Random(1))
            levels = {item.key: item.level for item in card.items}
            assert [levels[key] for key in dealt.item_keys] == [1, 1, 2, 2, 3, 3]


def test_every_card_is_worth_three_and_a_half_to_five_however_often_it_is_dealt(language):
    cards, seen = [card for card in bundled_cards(language) if not card.easy and not card.is_list], {}
    tenths = {item.key: TENTHS[item.level] for card in cards for item in card.items}
    for night in range(1, 7):
        for card in cards:
            (dealt,) = deal([card], supply_of([card]), seen, random.Random(night))
            assert 35 <= sum(tenths[key] for key in dealt.item_keys) <= 50, card.id
            seen |= dict.fromkeys(dealt.item_keys, night)


def test_a_card_whose_pool_is_spent_waits_for_one_played_later(language):
    spent, other = [card for card in bundled_cards(language) if card.id in ("flags-europe", "drawn-history")][::-1]
    seen = {spent.key: 1, other.key: 2} | {item.key: 1 for item in spent.items[5:]}
    assert [card.key for card in deal([spent, other], Supply(blue=1), seen, random.Random(1))] == [other.key]


async def test_thirty_five_games_are_varied_and_repeat_no_item(language):
    server = Server(language)
    games = [await server.play() for _ in range(35)]
    assert len(set(server.played)) == len(server.played) > 35 * 70
    for dealt in games:
        kinds = families(dealt)
        assert kinds["drawing"] >= 1
        assert (kinds["puzzle"] <= 2, kinds["emoji"] <= 4, len(kinds) >= 5) == (True, True, True)
        subjects = Counter(card.subject for card in dealt)
        assert (max(subjects.values()) <= 4, len(subjects) >= 8) == (True, True)
        answers = [answer_key(answers[0]) for card in dealt for answers in card.answers]
        assert len(set(answers)) == len(answers)
        assert not any(server.cards[card.key].easy or server.cards[card.key].country for card in dealt)


async def test_eight_games_of_text_only_repeat_no_item(language):
    server = Server(language)
    assert {family for _ in range(8) for family in families(await server.play(text_only=True))} == {"text"}
    assert len(set(server.played)) == len(server.played) > 8 * 55


async def test_a_server_that_has_seen_everything_still_gets_other_cards_each_night(language):
    server = Server(language)
    server.seen.update({part.key: 0.5 for card in server.cards.values() for part in (card, *card.items)})
    games = [{card.key for card in await server.play()} for _ in range(3)]
    assert len(set(server.played)) == len(server.played)
    assert all(len(one & other) <= 4 for one, other in pairwise(games))


async def test_an_easy_game_has_only_easy_cards(language):
    server = Server(language)
    assert all(server.cards[card.key].easy for card in await server.play(easy=True))


async def test_an_easy_game_that_is_short_of_cards_is_topped_up_with_others(language):
    server = Server(language)
    easy = await server.dealer.supply(1, Options(language=language, easy=True, text_only=True))
    dealt = await server.play(easy=True, text_only=True, top_up=True)
    assert sum(server.cards[card.key].easy for card in dealt) == easy.total < len(dealt)


async def test_only_the_chosen_countries_cards_are_dealt(language):
    server, (chosen, *others) = Server(language), sorted(countries_with_cards(language))
    dealt = [card for _ in range(10) for card in await server.play(countries=(chosen,))]
    assert {server.cards[card.key].country for card in dealt} == {"", chosen}
    assert others
    assert {chosen, *others} <= set(COUNTRIES)
