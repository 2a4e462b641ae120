"""`/ilustrado cards`: authors look through their own, managers approve, and either removes. And the lobby's switch."""

import discord

from bot.library.friends.cards import FriendsCard, Policy, State
from bot.library.friends.shelf import Shelf, ShelfError
from bot.rules.actions import Actor, Configure
from bot.rules.engine import apply
from bot.ui.cog import reply_to
from bot.ui.interactions.reply import no_files
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import Style, box, button, rows, text
from cogs.decks.friends.base import FriendsCog, told
from cogs.decks.friends.pages import address, quota_line
from cogs.decks.managers import Member, manager, member


class KeepingCards(FriendsCog):
    async def cog_load(self) -> None:
        self.add_subcommand("cards", self.list_cards)
        self.services.router.on(
            card_page=self.turn,
            card_answers=self.show_answers,
            card_approve=self.approve,
            card_ask=self.ask_to_remove,
            card_remove=self.remove,
            friends=self.switch,
        )

    async def list_cards(self, interaction: discord.Interaction) -> None:
        who = member(reply_to(interaction))
        await self._show(who, await self.friends.shelf(who.guild_id))

    async def turn(self, press: Press) -> None:
        who = member(press.reply)
        await self._show(who, await self.friends.shelf(who.guild_id), press.args[0])

    async def show_answers(self, press: Press) -> None:
        who = manager(press.reply)
        shelf = await self.friends.shelf(who.guild_id)
        with told():
            await self.pages.show(who, shelf, shelf.card(press.args[0], press.step), answers=True)

    async def approve(self, press: Press) -> None:
        """The next card takes this one's place, under the same finger."""
        who = manager(press.reply)
        press.refuse_a_double_tap()

        def approved(shelf: Shelf) -> Shelf:
            card = shelf.card(press.args[0], press.step)
            return shelf.with_cards(card.but(state=State.APPROVED)) if card.state == State.WAITING else shelf

        shelf = await self.change(who, approved)
        waiting = shelf.in_state(State.WAITING)
        news = who.say("friends.approved_next" if waiting else "friends.saved.approved", count=len(waiting))
        await self._show(who, shelf, None if waiting else press.args[0], news)

    async def ask_to_remove(self, press: Press) -> None:
        who, slots = member(press.reply), press.args[1:]
        with told():
            card = _removable(await self.friends.shelf(who.guild_id), press)
        question = (
            who.say("friends.ask_to_take_out", number=slots[0] + 1) if slots else who.say("friends.ask_to_remove")
        )
        buttons = [
            button(custom_id("card_page", 0, 0, card.id), who.say("friends.keep"), Style.PRIMARY),
            button(address("remove", card, *slots), who.say("friends.remove"), Style.BAD),
        ]
        await who.show(box([text(question), *rows(buttons)], GOLD), no_files)

    async def remove(self, press: Press) -> None:
        who = member(press.reply)

        def removed(shelf: Shelf) -> Shelf:
            card = _removable(shelf, press)
            if len(press.args) == 1:
                return shelf.without(card.id)
            return shelf.without_pieces(lambda piece: piece is card.pieces[press.args[1]], [card])

        await self._show(who, await self.change(who, removed), press.args[0], who.say("friends.removed"))

    async def switch(self, press: Press) -> None:
        changes: dict[str, object] = {"friends": bool(press.args[0])}
        game = apply(await self.table.find(press.game_id), Configure(press.actor, changes), self.table.now())
        supply = await self.services.dealer.supply(game.guild_id, game.options)
        await self.play(press, Configure(press.actor, changes, supply))

    async def _show(self, who: Member, shelf: Shelf, card_id: int | None = None, news: str = "") -> None:
        """That card if it is still there, or else the first."""
        actor, is_off = who.reply.actor, shelf.policy == Policy.OFF
        notes = [news, who.say("friends.refusal.off") if is_off else ""]
        if cards := shelf.seen_by(actor.id, manager=actor.manager):
            await self.pages.show(who, shelf, next((card for card in cards if card.id == card_id), cards[0]), *notes)
            return
        new = button(custom_id("card_new"), who.say("friends.form.title"), Style.PRIMARY, "✍️")
        parts = [] if is_off else [text(who.say("friends.none"), quota_line(who, shelf)), *rows([new])]
        await who.show(box([text(*notes), *parts], GOLD), no_files)


def _removable(shelf: Shelf, press: Press) -> FriendsCard:
    card = shelf.card(press.args[0], press.step)
    if not _may_remove(press.actor, card, press.args[1:]):
        raise ShelfError("not_yours")
    return card


def _may_remove(actor: Actor, card: FriendsCard, slots: tuple[int, ...]) -> bool:
    is_own = slots[0] in card.slots_of(actor.id) if slots else card.was_typed_by(actor.id)
    return is_own or actor.manager
