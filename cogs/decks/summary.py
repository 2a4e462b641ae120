"""The private message that says what an import understood."""

import math
from collections.abc import Iterator, Sequence

from babel.numbers import format_decimal

from bot.languages import conventions
from bot.library.importing import ColumnChoice
from bot.rules.envelopes import Supply, cards_needed
from bot.store import decks as stored
from bot.store.decks import DeckSummary, Limit
from bot.ui.interactions.reply import Files
from bot.ui.panels.deck_text import DeckText
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import cleaned, clipped, plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import Style, Widget, box, button, divider, image, option, rows, select, text
from bot.ui.text import Text
from cogs.decks.attachments import attached, download
from cogs.decks.pending import MINUTES_TO_CONFIRM, Pending

_CHOICES_SPELLED_OUT = 4


def megabytes(say: Text, size: int) -> str:
    return format_decimal(math.ceil(size / 2**20 * 10) / 10, locale=conventions(say.language))


def quota_values() -> dict[str, int]:
    return {"most": stored.MAX_DECKS, "room": stored.MAX_BYTES // 2**20}


def summary(
    say: Text, pending: Pending, replaced: DeckSummary | None, limit: Limit | None
) -> tuple[list[Widget], Files]:
    found, report_name = pending.findings, say("deck.report_filename")
    is_question = not found.deck and bool(found.choices)
    title = "deck.check" if found.deck else "deck.which_columns" if is_question else "deck.refused"
    parts = [text(say(title), found.headline, *(f"-# {note}" for note in found.notes))]
    if found.deck:
        parts.append(text(f"**{say('importing.samples')}**", *(f"> {sample}" for sample in found.samples)))
        parts.append(image(found.picture_name, say("deck.first_card_alt", clue=cleaned(found.first_clue))))
    if found.skipped_count:
        unlisted = found.skipped_count - len(found.skipped)
        heading = f"**{say('importing.skipped_count', count=found.skipped_count)}**"
        more = say("deck.more_skipped", count=unlisted) if unlisted else None
        parts.append(text(heading, *(f"- {line}" for line in found.skipped), more))
    if found.report:
        parts.append(download(report_name))
    if is_question:
        parts.append(text(*_examples(say, found.choices)))
    if pending.choices:
        parts += _column_select(say, pending)
    if pending.is_open:
        parts += [divider(), text(*_before_confirming(say, pending, replaced, limit)), *_buttons(say, pending)]
    else:
        parts.append(text(say("deck.nothing_stored")))
    return box(parts, GOLD), attached({found.picture_name: found.picture, report_name: found.report})


def _examples(say: Text, choices: Sequence[ColumnChoice]) -> Iterator[str]:
    words = DeckText(say, lambda quoted: plain(quoted, 70))
    samples = 2 if len(choices) > 2 else 3  # So that the likeliest stays on a phone's screen.
    for choice in choices[:_CHOICES_SPELLED_OUT]:
        yield f"**{words.choice(choice)}**"
        yield from (f"- {sample}" for sample in words.samples(choice)[:samples])


def _column_select(say: Text, pending: Pending) -> list[Widget]:
    words, options = DeckText(say, lambda quoted: clipped(cleaned(quoted), 48)), []
    for number, choice in enumerate(pending.choices):
        label = words.choice(choice) if choice else say("deck.first_reading")
        sample = "".join(words.samples(choice)[:1]) if choice else ""
        options.append(option(number, label, chosen=number == pending.chosen, hint=sample))
    menu = select(custom_id("deck_columns", 0, pending.step, pending.id), options, placeholder=say("deck.readings"))
    return [*([text(say("deck.other_way"))] if pending.findings.deck else []), *rows([menu])]


def _before_confirming(say: Text, pending: Pending, replaced: DeckSummary | None, limit: Limit | None) -> Iterator[str]:
    if deck := pending.findings.deck:
        missing = cards_needed(2).missing_from(Supply(blue=deck.blue, pink=deck.pink))
        if missing.total:
            yield say("deck.small", blue=missing.blue, pink=missing.pink)
    if replaced:
        yield say("deck.replaces", name=plain(replaced.name), count=replaced.blue + replaced.pink)
    if limit:
        yield "⚠️ " + say(f"deck.quota.{limit}", **quota_values())
    yield say("deck.not_yet", minutes=MINUTES_TO_CONFIRM)


def _buttons(say: Text, pending: Pending) -> list[Widget]:
    confirm = button(custom_id("deck_confirm", 0, pending.step, pending.id), say("deck.confirm"), Style.GOOD)
    cancel = button(custom_id("deck_cancel", 0, pending.step, pending.id), say("deck.cancel"))
    menus = button(custom_id("deck_menus", 0, pending.step, pending.id), say("deck.choose"))
    return rows([*([confirm] if pending.findings.deck else []), *([menus] if pending.survey else []), cancel])
