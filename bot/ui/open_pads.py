"""The buttons and forms of a private pad on an open card. Everything here is an interaction's own response."""

from collections.abc import Mapping
from functools import partial

from bot.rules.authorship import refuse_own_item, unless_own
from bot.rules.cards import MAX_ANSWER, SLOTS
from bot.rules.open_card import OpenCard, OpenSheet, slots_of
from bot.rules.reading import Context, read
from bot.rules.reading.form import filled_in, prefilled
from bot.rules.refusals import RefusedError, Why
from bot.rules.sheets import digest
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import TellError, explained
from bot.ui.interactions.forms import changed, changed_lines, form_id
from bot.ui.interactions.reply import no_files
from bot.ui.interactions.router import Handler, Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, plain
from bot.ui.panels.open_pad import OWN_PICTURE, open_pad, pad_picture
from bot.ui.panels.widgets import Form, Widget, box, field, image_at, line_input, lines_input, text
from bot.ui.text import Text
from bot.ui.wire.attachments import shown_picture
from bot.ui.wire.failures import AUTOMOD

_HINT_LENGTH = 100
_BOX_LENGTH = SLOTS * (MAX_ANSWER + 4)
_CLOSING = (Why.TIME_UP, Why.PAUSED, Why.OVER, Why.BARRED, Why.PAD_GONE)


class OpenPadCog(GameCog):
    """A cog says which card a press is for, and calls `show_pad` to let someone in."""

    prefix: str
    """Of the pad's verbs."""
    done_is_final = False

    async def card_for(self, press: Press) -> OpenCard:
        """The card that this person may write on, or a refusal. It must await nothing after seeing that it is open."""
        raise NotImplementedError

    def heading(self, press: Press, card: OpenCard) -> str:
        return ""

    async def after_done(self, press: Press, card: OpenCard) -> None:
        """Follows Done, or its undoing, once that is saved."""
        await self.show_pad(press, card, await self.services.open_cards.sheet(card, press.actor.id))

    async def closed(self, press: Press, refusal: RefusedError) -> None:
        """A pad is in no ledger, so a press on it is the chance to cover or close it."""
        say = await self.services.router.text_for(press.reply.interaction, press.game_id)
        sentence = say("open.paused") if refusal.why == Why.PAUSED else explained(refusal, say, press.game_id)
        await self.replace_pad(press, box([text(sentence)]))

    async def cog_load(self) -> None:
        handlers = {
            "slot": self._ask_one,
            "write": self._write_one,
            "several": self._ask_all,
            "write_all": self._write_all,
            "back": self._bring_back,
            "done": self._done,
        }
        self.services.router.on(
            **{f"{self.prefix}_{verb}": partial(self._on_a_pad, handler) for verb, handler in handlers.items()}
        )

    async def show_pad(self, press: Press, card: OpenCard, sheet: OpenSheet, note: str = "") -> None:
        """It borrows the picture of the message that was pressed, and uploads its own only if there is none."""
        reply, picture = press.reply, pad_picture(Text(card.options.language), card.card.face)
        shown = shown_picture(reply.origin)
        borrowed = shown.url if shown and shown.stem == "card" else None
        uploads = not borrowed and not (shown and shown.stem == OWN_PICTURE)
        files = partial(self.services.gallery.files, card.guild_id, [picture])

        def address(verb: str, *args: int) -> str:
            return custom_id(f"{self.prefix}_{verb}", press.game_id, press.step, *args)

        # Should Discord refuse the pad, upload its picture, and leave out the text that AutoMod objects to.
        for upload in (uploads, True):
            widget = image_at(borrowed, picture.alt) if borrowed and not upload else picture.widget
            heading = self.heading(press, card)
            body = open_pad(card, sheet, address, widget, heading, note, censored=reply.refusal in AUTOMOD)
            if reply.on_ephemeral:
                drawn = await reply.update(body, files if upload else None)
            else:
                drawn = await reply.show(body, files if upload else no_files)
            if drawn:
                return

    async def replace_pad(self, press: Press, body: list[Widget]) -> None:
        if not press.reply.on_ephemeral:
            await press.reply.show(body)
            return
        shown = shown_picture(press.reply.origin)
        await press.reply.update(body, no_files if shown and shown.stem == OWN_PICTURE else None)

    async def _on_a_pad(self, handler: Handler, press: Press) -> None:
        try:
            await handler(press)
        except RefusedError as refusal:
            if refusal.why not in _CLOSING:
                raise
            await self.closed(press, refusal)

    async def _for_a_form(self, press: Press) -> tuple[OpenCard, OpenSheet]:
        card = await self.card_for(press)
        card.check_time(self.table.now(), with_grace=False)
        return card, await self.services.open_cards.sheet(card, press.actor.id)

    async def _ask_one(self, press: Press) -> None:
        (card, sheet), slot = await self._for_a_form(press), press.args[0]
        say, face, written = Text(card.options.language), card.card.face, sheet.answers[slot]
        refuse_own_item(face, slot, press.actor.id)
        prompt = face.prompts[slot] if face.prompts else ""
        long_prompt = [text(plain(prompt, 700))] if len(prompt) > _HINT_LENGTH else []
        answer = line_input("answer", written, MAX_ANSWER)
        fields = [*long_prompt, field(say("pad.answer", number=slot + 1), answer, "" if long_prompt else prompt)]
        address = form_id(press, f"{self.prefix}_write", slot, opened_with=[written])
        await press.reply.form(Form(address, cleaned(face.clue), fields))

    async def _write_one(self, press: Press) -> None:
        await self._write(press, changed(press, {press.args[0]: cleaned("".join(press.fields.get("answer", ())))}))

    async def _ask_all(self, press: Press) -> None:
        card, sheet = await self._for_a_form(press)
        say, face, written = Text(card.options.language), card.card.face, sheet.answers[: slots_of(card.card)]
        prompts = [f"**{number})** {plain(prompt, 600)}" for number, prompt in enumerate(face.prompts, 1) if prompt]
        answers = field(say("pad.answers"), lines_input("answers", prefilled(written), _BOX_LENGTH))
        address = form_id(press, f"{self.prefix}_write_all", opened_with=written)
        await press.reply.form(Form(address, cleaned(face.clue), [text(*prompts), answers] if prompts else [answers]))

    async def _write_all(self, press: Press) -> None:
        card = await self.card_for(press)
        slots, content = slots_of(card.card), "\n".join(map(cleaned, "".join(press.fields["answers"]).splitlines()))
        if (texts := filled_in(content, slots)) is not None:
            await self._write(press, changed_lines(press, texts, slots))
            return
        sheet = await self.services.open_cards.sheet(card, press.actor.id)
        free = tuple(
            unless_own(card.card.face, [slot for slot in range(slots) if not sheet.answers[slot]], sheet.person)
        )
        reading = read(content, Context(free=free, alone=True, minds_gaps=False))
        if any(line.slot is None for line in reading.lines):
            raise RefusedError(Why.PAD_FULL)
        note = "" if reading.other is None else Text(card.options.language)("open.check_the_lines")
        await self._write(press, {line.slot or 0: line.text for line in reading.lines}, note)

    async def _bring_back(self, press: Press) -> None:
        slot, wanted = press.args
        sheet = await self.services.open_cards.sheet(await self.card_for(press), press.actor.id)
        await self._write(press, {slot: sheet.earlier[slot]} if digest(sheet.earlier[slot]) == wanted else {})

    async def _write(self, press: Press, texts: Mapping[int, str], note: str = "") -> None:
        cards, card = self.services.open_cards, await self.card_for(press)
        await cards.write(card, press.actor.id, texts, self.table.now())
        await self.show_pad(press, card, await cards.sheet(card, press.actor.id), note)

    async def _done(self, press: Press) -> None:
        if self.done_is_final:
            sheet = await self.services.open_cards.sheet(await self.card_for(press), press.actor.id)
            if not any(sheet.answers):
                raise TellError("open.still_blank")
        card = await self.card_for(press)
        await self.services.open_cards.set_done(card, press.actor.id, bool(press.args[0]), self.table.now())
        await self.after_done(press, card)
