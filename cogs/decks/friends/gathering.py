"""The message command "Add to a card": six posted pictures, by anyone, make a card."""

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.library.deck import UPLOAD
from bot.library.friends.cards import Piece
from bot.library.friends.lines import QuestionLine, answers_in, tidied
from bot.library.importing.limits import MAX_ITEM_ANSWERS
from bot.library.importing.picture_names import PICTURE_NAME
from bot.rules.cards import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, SLOTS
from bot.ui.cog import reply_to
from bot.ui.interactions.commands import localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned
from bot.ui.panels.widgets import Form, field, line_input, option, select
from bot.ui.text import Text, language_of
from cogs.decks.friends.base import FriendsCog, author, told
from cogs.decks.managers import member

_MOST_OPEN_FORMS = 1000
_ANSWERS_LENGTH = 400


class GatheringCards(FriendsCog):
    async def cog_load(self) -> None:
        # Only the command itself is given a message's attachments, so they wait here for its form.
        self._offered: LRUCache[int, list[discord.Attachment]] = LRUCache(_MOST_OPEN_FORMS)
        command = app_commands.ContextMenu(
            name=localised("command.add_to_a_card"),
            callback=self.add_to_a_card,
            allowed_contexts=self.services.group.allowed_contexts,
            allowed_installs=self.services.group.allowed_installs,
        )
        self.services.client.tree.add_command(command)
        self.services.router.on(card_piece=self.take_answer)

    async def add_to_a_card(self, interaction: discord.Interaction, message: discord.Message) -> None:
        try:
            await self._ask(interaction, message)
        except Exception as error:
            await self.services.router.apologise(reply_to(interaction), error, None)

    async def _ask(self, interaction: discord.Interaction, message: discord.Message) -> None:
        who = member(reply_to(interaction))
        say, pictures = who.say, list(filter(_is_picture, message.attachments))
        with told():
            (await self.friends.shelf(who.guild_id)).check_room(interaction.user.id, 1)
        if message.author.id != interaction.user.id:
            raise TellError("friends.add.not_yours")
        if not pictures:
            raise TellError("friends.add.no_picture")
        self._offered[interaction.id] = pictures
        answer = field(say("deck.role.answer"), line_input("answer", "", _ANSWERS_LENGTH), say("friends.add.hint"))
        answer["component"]["required"] = True
        fields = [
            answer,
            field(say("friends.add.question"), line_input("prompt", "", MAX_PROMPT)),
            field(say("friends.add.explanation"), line_input("explanation", "", MAX_EXPLANATION)),
        ]
        if len(pictures) > 1:
            names = [option(at, f"{at + 1}. {cleaned(p.filename)}", chosen=not at) for at, p in enumerate(pictures)]
            fields.insert(0, field(say("friends.add.which"), select("which", names, least=0)))
        if not await who.reply.form(
            Form(custom_id("card_piece", 0, interaction.id), say("command.add_to_a_card"), fields)
        ):
            raise TellError("deck.not_shown")

    async def take_answer(self, press: Press) -> None:
        who, typed = member(press.reply), {name: tidied(cleaned("".join(each))) for name, each in press.fields.items()}
        if (pictures := self._offered.get(press.step)) is None:
            raise TellError("friends.add.expired")
        line = QuestionLine(
            typed.get("prompt", ""), answers_in(typed.get("answer", "")), typed.get("explanation", ""), UPLOAD
        )
        if line.flaw:
            raise TellError("friends.add.bad_answer", answer=MAX_ANSWER, most=MAX_ITEM_ANSWERS)
        await who.reply.defer()
        (prepared,) = await self.uploads.prepared(who, [pictures[int(typed.get("which") or 0)]])
        if prepared.problem:
            raise TellError("friends.add.not_added", reason=prepared.problem)
        piece = Piece(author=author(who), item=line._replace(picture=UPLOAD + prepared.digest).item())
        defaults = await self.services.store.guilds.defaults(who.guild_id)
        clue = Text(language_of(defaults.get("language", who.say.language)))("friends.add.clue")
        shelf = await self.change(
            who, lambda shelf: shelf.with_piece(piece, press.step, clue), {prepared.digest: prepared.picture}
        )
        card = next(card for card in shelf.cards if piece in card.pieces)
        news = who.say(f"friends.added.{card.state}", count=SLOTS - len(card.pieces))
        await self.pages.show(who, shelf, card, news)


def _is_picture(file: discord.Attachment) -> bool:
    return bool(PICTURE_NAME.search(file.filename)) or (file.content_type or "").startswith("image/")
