"""`/ilustrado card`: a form, a private draft to mend, and Save."""

from collections.abc import Mapping

import discord

from bot.library.deck import UPLOAD
from bot.library.friends.cards import FriendsCard, Piece, State, Typed
from bot.library.friends.lines import flaws_of, places_for, read_lines, tidied
from bot.library.friends.shelf import Shelf, ShelfError
from bot.rules.cards import MAX_CLUE, SLOTS
from bot.ui.cog import reply_to
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.widgets import MAX_TEXT, Form, checkboxes, field, file_upload, line_input, lines_input, option, text
from bot.ui.wire.attachments import uploaded
from cogs.decks.friends.base import FriendsCog, author, told
from cogs.decks.friends.pages import line_label, lines_of
from cogs.decks.managers import Member, member


class MakingCards(FriendsCog):
    async def cog_load(self) -> None:
        self.add_subcommand("card", self.new_card)
        self.services.router.on(
            card_new=lambda press: self._ask_for_a_card(member(press.reply)),
            card_mend=self.ask_to_mend,
            card_typed=self.take_form,
            card_swap=self.swap,
            card_save=self.save,
        )

    async def new_card(self, interaction: discord.Interaction) -> None:
        await self._ask_for_a_card(member(reply_to(interaction)))

    async def _ask_for_a_card(self, who: Member) -> None:
        with told():
            (await self.friends.shelf(who.guild_id)).check_room(who.reply.actor.id, SLOTS)
        await _open_form(who, 0, "", Typed(author=author(who)))

    async def ask_to_mend(self, press: Press) -> None:
        who = member(press.reply)
        with told():
            card = (await self.friends.shelf(who.guild_id)).card(press.args[0])
            await _open_form(who, card.id, card.clue, _own(card, press))

    async def take_form(self, press: Press) -> None:
        """Whatever is wrong with it, what was typed is kept. A saved card stays in play until its mending is saved."""
        who, fields = member(press.reply), press.fields
        await who.reply.defer()
        files = uploaded(who.reply.interaction, fields.get("pictures", ()))[:SLOTS]
        prepared = await self.uploads.prepared(who, files)
        pictures = {each.digest: each.picture for each in prepared if each.digest}
        notes = [f"⚠️ {each.problem}" for each in prepared if each.problem]
        # The form's own id, so that sending it twice makes one draft.
        draft_id, spare = press.step, 0

        def drafted(shelf: Shelf, new: Mapping[str, bytes]) -> Shelf:
            nonlocal draft_id, spare
            old = shelf.find(press.args[0])
            typed = (_own(old, press) if old else Typed(author=author(who))).but(lines=_typed(press, "lines"))
            cleared = {int(slot) for slot in fields.get("clear", ())}
            places, kept = places_for(len(files), typed, cleared), list(typed.pictures)
            for slot in cleared - set(places):
                kept[slot] = ""
            for slot, each in zip(places, prepared, strict=False):
                kept[slot] = UPLOAD + each.digest if each.digest in new else kept[slot]
            spare, is_draft = len(files) - len(places), old is not None and old.state == State.DRAFT
            draft_id = old.id if old and is_draft else press.step
            draft = FriendsCard(
                id=draft_id,
                state=State.DRAFT,
                clue=" ".join(_typed(press, "clue").split())[:MAX_CLUE],
                typed=typed.but(author=author(who), pictures=tuple(kept)),
                replaces=old and (old.replaces if is_draft else old.id),
            )
            return shelf.with_draft(draft, press.actor.id)

        try:
            shelf = await self.change(who, lambda shelf: drafted(shelf, pictures), pictures)
        except TellError as error:
            if error.key != "friends.refusal.no_room":
                raise
            notes.append(f"⚠️ {who.say(error.key, **error.values)}")
            shelf = await self.change(who, lambda shelf: drafted(shelf, {}))
        if spare:
            notes.append(who.say("friends.picture.spare", count=spare))
        await self.pages.show(who, shelf, shelf.card(draft_id), *notes)

    async def swap(self, press: Press) -> None:
        who, (one, other) = member(press.reply), map(int, press.chosen)

        def swapped(shelf: Shelf) -> Shelf:
            draft = shelf.card(press.args[0], press.step)
            return shelf.with_cards(draft.but(typed=_own(draft, press).with_swapped(one, other)))

        shelf = await self.change(who, swapped)
        await self.pages.show(who, shelf, shelf.card(press.args[0]))

    async def save(self, press: Press) -> None:
        who = member(press.reply)

        def saved(shelf: Shelf) -> Shelf:
            if shelf.card(press.args[0]).state != State.DRAFT:
                return shelf
            draft = shelf.card(press.args[0], press.step)
            typed, lines = _own(draft, press), lines_of(draft)
            if any(flaws_of(draft.clue, lines)):
                raise ShelfError("changed")
            pieces = [Piece(author=typed.author, item=line.item()) for line in lines]
            return shelf.with_saved(draft, pieces, by_a_manager=press.actor.manager)

        shelf = await self.change(who, saved)
        card = shelf.card(press.args[0])
        await self.pages.show(who, shelf, card, who.say(f"friends.saved.{card.state}"))


def _own(card: FriendsCard, press: Press) -> Typed:
    if card.typed is None or not card.was_typed_by(press.actor.id):
        raise ShelfError("not_yours")
    return card.typed


def _typed(press: Press, name: str) -> str:
    return tidied("".join(press.fields.get(name, ())))


async def _open_form(who: Member, card_id: int, clue: str, typed: Typed) -> None:
    say, lines = who.say, read_lines(typed.lines)
    pictured = [option(slot, line_label(slot, lines)) for slot, picture in enumerate(typed.pictures) if picture]
    box = lines_input("lines", typed.lines, MAX_TEXT) | {"placeholder": say("friends.form.example")}
    more = "more_pictures" if pictured else "pictures"
    fields = [
        field(say("friends.form.clue"), line_input("clue", clue, MAX_CLUE), say("friends.form.clue_hint")),
        field(say("friends.form.lines"), box, say("friends.form.lines_hint")),
        field(say(f"friends.form.{more}"), file_upload("pictures", SLOTS), say(f"friends.form.{more}_hint")),
        *([field(say("friends.form.clear"), checkboxes("clear", pictured))] if pictured else []),
        text(say("friends.form.extras")),
    ]
    form = Form(custom_id("card_typed", 0, who.reply.interaction.id, card_id), say("friends.form.title"), fields)
    if not await who.reply.form(form):
        raise TellError("deck.not_shown")
