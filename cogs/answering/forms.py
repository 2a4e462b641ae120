"""The pad's two forms: one answer, and all six."""

from bot.rules.actions import BringBack, Line, Move, Type, Write
from bot.rules.authorship import refuse_own_item
from bot.rules.cards import MAX_ANSWER, SLOTS
from bot.rules.engine import sheet_for_a_form
from bot.rules.game import Game
from bot.rules.reading.form import filled_in, prefilled
from bot.rules.refusals import RefusedError
from bot.rules.sheets import Sheet, digest
from bot.ui.interactions.forms import changed, changed_lines, form_id
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import cleaned, plain
from bot.ui.panels.widgets import Form, field, line_input, lines_input, option, select, text
from bot.ui.text import Text
from cogs.answering.base import PadCog
from cogs.answering.notes import doubt_note

_HINT_LENGTH = 100
_BOX_LENGTH = SLOTS * (MAX_ANSWER + 4)


class PadForms(PadCog):
    async def cog_load(self) -> None:
        self.services.router.on(slot=self.ask_one, write=self.write_one, several=self.ask_all, write_all=self.write_all)

    async def ask_one(self, press: Press) -> None:
        if (found := await self._open_sheet(press)) is None:
            return
        (game, sheet), slot = found, press.args[0]
        say, face, written = Text(game.options.language), game.hands[sheet.card].card.face, _texts(sheet)[slot]
        refuse_own_item(face, slot, press.actor.id)
        prompt = face.prompts[slot] if face.prompts else ""
        long_prompt = [text(plain(prompt, 700))] if len(prompt) > _HINT_LENGTH else []
        answer = line_input("answer", written, MAX_ANSWER)
        fields = [*long_prompt, field(say("pad.answer", number=slot + 1), answer, "" if long_prompt else prompt)]
        if earlier := {digest(entry.text): entry.text for entry in sheet.earlier_in(slot)}:
            options = [option(value, label) for value, label in earlier.items()]
            fields.append(field(say("pad.earlier"), select("earlier", options, least=0)))
        await press.reply.form(Form(form_id(press, "write", slot, opened_with=[written]), cleaned(face.clue), fields))

    async def write_one(self, press: Press) -> None:
        slot, fields = press.args[0], press.fields
        typed = changed(press, {slot: cleaned("".join(fields.get("answer", ())))})
        if fields.get("earlier") and not any(typed.values()):
            await self._send(press, BringBack(press.actor, press.step, slot, int(fields["earlier"][0])))
        else:
            await self._write(press, typed)

    async def ask_all(self, press: Press) -> None:
        if (found := await self._open_sheet(press)) is None:
            return
        game, sheet = found
        say, face, written = Text(game.options.language), game.hands[sheet.card].card.face, _texts(sheet)
        prompts = [f"**{number})** {plain(prompt, 600)}" for number, prompt in enumerate(face.prompts, 1) if prompt]
        answers = field(say("pad.answers"), lines_input("answers", prefilled(written), _BOX_LENGTH))
        fields = [text(*prompts), answers] if prompts else [answers]
        await press.reply.form(Form(form_id(press, "write_all", opened_with=written), cleaned(face.clue), fields))

    async def write_all(self, press: Press) -> None:
        content = "\n".join(map(cleaned, "".join(press.fields.get("answers", ())).splitlines()))
        if (texts := filled_in(content)) is not None:
            await self._write(press, changed_lines(press, texts, SLOTS))
            return
        message = Type(press.actor, press.step, press.reply.interaction.id, content, alone=True)
        game = await self._send(press, await self.with_known(await self.table.find(press.game_id), message))
        if game and (note := doubt_note(self.screen(game), game, message)):
            await press.reply.show(note)

    async def _open_sheet(self, press: Press) -> tuple[Game, Sheet] | None:
        """A form must be the first response, so this doesn't wait for the game's lock."""
        game = await self.table.find(press.game_id)
        try:
            return game, sheet_for_a_form(game, Write(press.actor, press.step, ()), self.table.now())
        except RefusedError as refusal:
            await self.refuse(press, refusal)
            return None

    async def _write(self, press: Press, texts: dict[int, str]) -> None:
        known = await self.services.known_answers(press.game_id, list(texts.values()))
        lines = tuple(Line(slot, each, flag) for (slot, each), flag in zip(texts.items(), known, strict=True))
        await self._send(press, Write(press.actor, press.step, lines))

    async def _send(self, press: Press, move: Move) -> Game | None:
        self.services.reach.note_form(press.game_id, press.reply.interaction)
        return await self.move(press, move)


def _texts(sheet: Sheet) -> list[str]:
    return [entry.text if entry else "" for entry in sheet.entries]
