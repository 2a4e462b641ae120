"""During a duel, everyone else can answer its card on a private pad."""

from collections.abc import Iterator
from functools import partial

from bot.rules import stands
from bot.rules.cards import SLOTS, Colour
from bot.rules.game import Game, Stand
from bot.rules.open_card import OpenCard, key_in_game
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Stands
from bot.rules.stands import OpenStands, StandsCounted
from bot.ui.interactions.router import Press
from bot.ui.open_pads import OpenPadCog
from bot.ui.panels.ids import custom_id
from bot.ui.panels.open_pad import own_marks
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import CARD_COLOURS, Screen
from bot.ui.panels.widgets import box, button, rows, text
from bot.ui.text import Text

_PINK = CARD_COLOURS[Colour.PINK]


class PlayAlong(OpenPadCog):
    prefix = "along"

    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.router.on(along=self.open, along_marks=self.marks)
        self.screens.on_news(Stands, _best_from_the_stands)
        self.table.followers.append(self._follow)

    async def card_for(self, press: Press) -> OpenCard:
        return stands.card_to_play_along(await self.table.find(press.game_id), press.step, press.actor)

    def heading(self, press: Press, card: OpenCard) -> str:
        return Text(card.options.language)("along.heading")

    async def open(self, press: Press) -> None:
        card = await self.card_for(press)
        card.check_time(self.table.now(), with_grace=False)
        if not stands.are_open(await self.table.find(press.game_id)):
            await self.table.act(press.game_id, OpenStands(press.step))
        await self.show_pad(press, card, await self.services.open_cards.open(card, press.actor))

    async def closed(self, press: Press, refusal: RefusedError) -> None:
        await super().closed(press, refusal)
        if refusal.why == Why.TIME_UP and (lines := await self._marks(press)):
            await press.reply.show(box([text(*lines)], _PINK))

    async def marks(self, press: Press) -> None:
        say = await self.services.router.text_for(press.reply.interaction, press.game_id)
        await press.reply.show(box([text(*await self._marks(press) or [say("open.no_marks")])], _PINK))

    async def _marks(self, press: Press) -> list[str]:
        open_cards, key = self.services.store.open_cards, key_in_game(press.game_id, press.step)
        card, sheet = await open_cards.settled_card(key), await open_cards.sheet(key, press.actor.id)
        if card is None or sheet is None or not sheet.marks:
            return []
        say = await self.services.router.text_for(press.reply.interaction, press.game_id)
        return own_marks(say, card, sheet)

    def _follow(self, game: Game) -> None:
        for stand in stands.to_count(game):
            self.table.chores.now(("stands", game.id, stand.step), partial(self._count, game.id, stand))

    async def _count(self, game_id: int, stand: Stand) -> None:
        cards, game = self.services.open_cards, self.table.peek(game_id)
        if game and stand in game.stands:
            card = stands.open_card_of(game, stand)
            sheets = await cards.collect(card)
            sheets = await cards.settle(card, sheets, await cards.judge(card, sheets), {})
            await self.table.act(game_id, StandsCounted(stand.step, tuple(sheets)))


def _best_from_the_stands(s: Screen, news: Stands) -> Iterator[Panel]:
    best = [
        f"{medal} **{s.plain(rank.name, 44) if rank.name else s.say('someone')}** · {rank.points}/{SLOTS}"
        for medal, rank in zip("🥇🥈🥉", news.best, strict=False)
    ]
    words = text(
        s.say("along.best" if best else "along.nobody_right"),
        *best,
        s.say("along.played", count=news.players, clue=s.plain(news.clue)),
    )
    marks = button(custom_id("along_marks", s.view.game_id, news.step), s.say("open.my_marks"))
    yield Panel(f"stands.{news.step}", box([words, *rows([marks])], _PINK))
