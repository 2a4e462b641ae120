"""`/ilustrado deck preview`: every item of a stored deck, each of which can be mended or deleted."""

from collections.abc import Iterator
from functools import partial

from bot.art import can_draw, card_filename, render_card
from bot.library.importing.limits import MAX_ITEM_ANSWERS
from bot.library.mending import MendError, retyped
from bot.rules.cards import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, SLOTS, Card, Item
from bot.store.decks import DeckSummary, QuotaError, ReplacedError
from bot.table.side_process import SideProcess
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.deck_text import DeckText
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, clipped, length, plain
from bot.ui.panels.panel import Picture
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import MAX_TEXT, Form, Widget, box, button, checkboxes, field, line_input, option, rows, text
from bot.ui.services import Services
from bot.ui.text import Text
from cogs.decks import jobs
from cogs.decks.managers import Member, keeper
from cogs.decks.turns import Turns

_PAGE_ROOM = 3300
_LISTED_A_PAGE = 15
_LIMITS = {"prompt": MAX_PROMPT, "answer": MAX_ANSWER, "explanation": MAX_EXPLANATION, "most": MAX_ITEM_ANSWERS}


class Preview:
    def __init__(self, services: Services, process: SideProcess, turns: Turns) -> None:
        self._decks, self._gallery = services.store.decks, services.gallery
        self._process, self._turns, self._restock = process, turns, services.restock
        self._controls = services.store.controls

    async def show(self, who: Member, deck: DeckSummary, place: int, index: int = 0, news: str = "") -> None:
        """The page of a card that holds the item at `index`."""
        say, count, card = who.say, deck.blue + deck.pink, await self._card(who, deck, place)
        lines = [_line(say, card, at) for at in range(len(card.items))]
        pages = list(_pages(lines, _LISTED_A_PAGE if card.is_list else SLOTS))
        page = next((page for page in pages if index in page), pages[-1])
        picture = _picture(card, page.start)
        pencils = [button(custom_id("deck_item", 0, 0, deck.edition, place, at), str(at + 1), emoji="✏️") for at in page]
        # The step tells the buttons apart where they lead to the same place.
        turns = [
            button(custom_id("deck_card", 0, step, deck.edition, (place + step) % count), say(label))
            for step, label in ((-1, "deck.previous"), (1, "deck.next"))
            if count > 1
        ]
        if len(pages) > 1:
            more = custom_id("deck_card", 0, 0, deck.edition, place, page.stop % len(lines))
            turns.append(button(more, say("deck.more_items" if page.stop < len(lines) else "deck.first_items")))
        span = say("deck.page", first=page.start + 1, last=page.stop, items=len(lines)) if len(pages) > 1 else None
        parts = [
            text(news, say("deck.card", name=plain(deck.name), number=place + 1, last=count)),
            picture.widget,
            text(
                None if can_draw(card.clue) else f"**{plain(card.clue)}**",
                *lines[page.start : page.stop],
                span,
                say("deck.how_to_mend"),
            ),
            *rows(pencils, 5 if card.is_list else 3),
            *rows(turns),
        ]
        await who.show(box(parts, GOLD), partial(self._gallery.files, who.guild_id, [picture]))

    async def turn(self, press: Press) -> None:
        who, (edition, place, index) = await keeper(press.reply, self._controls), (*press.args, 0)[:3]
        await self.show(who, await self.live(who, edition), place, index)

    async def open_item(self, press: Press) -> None:
        who, (edition, place, index) = await keeper(press.reply, self._controls), press.args
        card = await self._card(who, await self.live(who, edition), place)
        title = who.say("deck.mend.title", number=index + 1)
        form = Form(
            custom_id("deck_mend", 0, press.reply.interaction.id, *press.args), title, _fields(who.say, card, index)
        )
        if not await who.reply.form(form):
            raise TellError("deck.not_shown")

    async def mend(self, press: Press) -> None:
        who, (edition, place, index) = await keeper(press.reply, self._controls), press.args
        deck, new_edition = await self.live(who, edition), press.reply.interaction.id
        card = await self._card(who, deck, place)
        try:
            item = None if press.fields.get("delete") else _as_typed(card.items[index], press)
            if item == card.items[index]:
                await self.show(who, deck, place, index)
                return
            with self._turns.take(who.guild_id):
                await who.reply.defer()
                whole = await self._decks.whole(who.guild_id, deck.id)
                if whole is None or await self.live(who, edition) != deck:
                    raise ReplacedError
                changed, place = await self._process.run(partial(jobs.mend, whole, place, index, item))
            await self._decks.save(who.guild_id, new_edition, changed, mends=edition)
        except MendError as error:
            raise TellError(f"deck.flaw.{error.flaw}", **_LIMITS) from None
        except QuotaError as error:
            raise TellError("deck.quota.retired" if error.limit == "retired" else "deck.flaw.no_room") from None
        except ReplacedError:
            raise TellError("deck.gone") from None
        await self._restock(who.guild_id)
        news = "saved" if item else "deleted" if len(card.items) > SLOTS else "rehoused"
        await self.show(who, await self.live(who, new_edition), place, index, who.say(f"deck.mend.{news}"))

    async def live(self, who: Member, edition: int) -> DeckSummary:
        found = next((deck for deck in await self._decks.summaries(who.guild_id) if deck.edition == edition), None)
        if found is None:
            raise TellError("deck.gone")
        return found

    async def _card(self, who: Member, deck: DeckSummary, place: int) -> Card:
        if (card := await self._decks.card(who.guild_id, deck.edition, place)) is None:
            raise TellError("deck.gone")
        return card


def _line(say: Text, card: Card, index: int) -> str:
    item = card.items[index]
    line = f"**{index + 1}.** {DeckText(say, partial(plain, most=_PAGE_ROOM)).item(card, item)}"
    return clipped(f"{line}\n-# 💡 {plain(item.explanation, 300)}" if item.explanation else line, _PAGE_ROOM)


def _pages(lines: list[str], most: int) -> Iterator[range]:
    start = used = 0
    for at, line in enumerate(lines):
        if at > start and (at - start == most or used + length(line) > _PAGE_ROOM):
            yield range(start, at)
            start, used = at, 0
        used += length(line) + 1
    yield range(start, len(lines))


def _picture(card: Card, start: int) -> Picture:
    face, answers = jobs.six_of(card, start)
    pairs = [
        f"{number}. {clipped(cleaned(prompt), 90)} → {clipped(cleaned(answer), 50)}"
        for number, (prompt, answer) in enumerate(zip(face.prompts or ("",) * SLOTS, answers, strict=True), 1)
    ]
    return Picture(card_filename(face), " ".join([cleaned(card.clue), *pairs]), render_card, (face, answers))


def _fields(say: Text, card: Card, index: int) -> list[Widget]:
    item, paragraph = card.items[index], {"style": 2}
    aliases = line_input("aliases", "\n".join(item.answers[1:]), MAX_TEXT) | paragraph
    fields = [
        field(say("deck.role.question"), line_input("prompt", item.prompt, MAX_PROMPT) | paragraph),
        field(say("deck.role.answer"), line_input("answer", item.answers[0], MAX_ANSWER)),
        field(say("deck.role.aliases"), aliases, say("deck.mend.aliases")),
        field(say("deck.role.explanation"), line_input("explanation", item.explanation, MAX_EXPLANATION)),
        field(say("deck.mend.or_delete"), checkboxes("delete", [option("yes", say("deck.mend.delete"))])),
    ]
    return fields[card.is_list :]


def _as_typed(item: Item, press: Press) -> Item:
    typed = {name: "".join(press.fields.get(name, ())) for name in ("prompt", "answer", "aliases", "explanation")}
    return retyped(item, typed["prompt"], [typed["answer"], *typed["aliases"].splitlines()], typed["explanation"])
