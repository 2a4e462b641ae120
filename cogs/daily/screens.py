"""What the daily card shows: its cover, a result, the grid to share and the morning post."""

from collections.abc import Sequence
from typing import NamedTuple

from babel.dates import format_skeleton
from babel.numbers import format_decimal

from bot.art import card_filename, render_card
from bot.days import date_of
from bot.languages import LANGUAGES, Language, conventions
from bot.rules.cards import SLOTS, DealtCard
from bot.rules.daily import SECONDS, Try
from bot.store.daily_results import Finisher, TrySummary
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import plain
from bot.ui.panels.open_pad import marked_line, pad_picture
from bot.ui.panels.panel import Picture
from bot.ui.panels.screen import CARD_COLOURS, GOLD
from bot.ui.panels.widgets import Style, Widget, box, button, divider, rows, text
from bot.ui.text import Text, name_of

MEDALS = "🥇🥈🥉"


class SoFar(NamedTuple):
    """How a server has done on one day, beside one try."""

    turnout: TrySummary
    best: Sequence[Finisher]
    place: int
    shares_right: Sequence[float]


def title(say: Text, day: int) -> str:
    return say("daily.title", date=format_skeleton("MMMd", date_of(day), locale=conventions(say.language)))


def cover(say: Text, day: int, streak: int, players: int, *, text_only: bool) -> list[Widget]:
    """It shows nothing of the card, so nobody can think before their clock starts."""
    start = button(_in_language("daily_start", say.language, text_only), say("daily.start"), Style.PRIMARY, "▶️")
    others = [
        button(_in_language("daily", other, text_only), name_of(other), emoji="🌐")
        for other in LANGUAGES
        if other != say.language
    ]
    switch = button(
        _in_language("daily", say.language, not text_only), say("daily.pictures" if text_only else "setting.text_only")
    )
    words = text(
        f"### {title(say, day)}",
        say("daily.how", minutes=SECONDS // 60),
        say("daily.in_words") if text_only else "",
        say("daily.your_streak", count=streak) if streak else "",
        say("daily.played_here", count=players) if players else "",
    )
    return box([words, *rows([start]), *rows([*others, switch])], GOLD)


def answers_picture(say: Text, card: DealtCard) -> Picture:
    answers = tuple(answer for answer, *_ in card.answers)
    alt = pad_picture(say, card.face).alt
    return Picture(card_filename(card.face, "reveal"), alt, render_card, (card.face, answers))


def result(
    attempt: Try, card: DealtCard, streak: int, next_card: float, note: str, guesses: Sequence[str], here: SoFar
) -> list[Widget]:
    """`guesses` is empty if they have been erased, or can't be shown."""
    say = Text(attempt.language)
    lines = []
    for slot, right in enumerate(attempt.marks):
        line = marked_line(say, slot, right, guesses[slot] if guesses else None, card.answers[slot][0])
        lines.append(f"{line} · {here.shares_right[slot]:.0%}" if here.shares_right else line)
        if attempt.text_only:
            lines.append(f"-# {plain(card.face.prompts[slot], 300)}")
        if card.explanations and card.explanations[slot]:
            lines.append(f"-# 💡 {plain(card.explanations[slot])}")
    others = [_turnout(say, "daily.so_far", here.turnout), *_podium(here.best), say("daily.place", place=here.place)]
    parts = [
        text(f"-# {title(say, attempt.day)}"),
        answers_picture(say, card).widget,
        text(note, f"### {_score(say, attempt, streak)}", *lines, say("daily.shares") if here.shares_right else ""),
        # Not last, where Done was, or a double tap would post the result.
        *rows([button(custom_id("daily_share", 0, attempt.day), say("daily.share"), Style.GOOD, "📣")]),
        divider(),
        text(*others if here.turnout.tries > 1 else [say("daily.first")], next_one(say, next_card)),
    ]
    return box(parts, CARD_COLOURS[card.face.colour])


def next_one(say: Text, moment: float) -> str:
    return say("daily.next", when=f"<t:{int(moment)}:R>")


def grid(attempt: Try, streak: int) -> str:
    say, squares = Text(attempt.language), "".join("🟩" if right else "⬜" for right in attempt.marks)
    return "\n".join([f"**{title(say, attempt.day)}**", squares, _score(say, attempt, streak)])


def shared(name: str, attempt: Try, streak: int) -> list[Widget]:
    say = Text(attempt.language)
    return box([text(f"### {plain(name)}", grid(attempt, streak)), *_play(say)], GOLD)


def morning(say: Text, day: int, yesterday: TrySummary, best: Sequence[Finisher], streak: int) -> list[Widget]:
    words = text(
        f"### {title(say, day)}",
        say("daily.good_morning"),
        _turnout(say, "daily.yesterday", yesterday) if yesterday.tries else say("daily.nobody_yesterday"),
        *_podium(best),
        say("daily.server_streak", count=streak) if streak and yesterday.tries else "",
    )
    return box([words, *_play(say)], GOLD)


def _in_language(verb: str, language: Language, *text_only: bool) -> str:
    return custom_id(verb, 0, 0, LANGUAGES.index(language), *text_only)


def _play(say: Text) -> list[Widget]:
    return rows([button(_in_language("daily", say.language), say("daily.play"), Style.PRIMARY, "📅")])


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _score(say: Text, attempt: Try, streak: int) -> str:
    return f"**{attempt.points}/{SLOTS}** · ⏱️ {_clock(attempt.seconds)} · {say('daily.streak', count=streak)}"


def _turnout(say: Text, key: str, summary: TrySummary) -> str:
    return say(key, count=summary.tries, average=format_decimal(summary.average, "0.#", conventions(say.language)))


def _podium(best: Sequence[Finisher]) -> list[str]:
    return [
        f"{medal} **{plain(each.name)}** · {each.points}/{SLOTS} · {_clock(each.seconds)}"
        for medal, each in zip(MEDALS, best, strict=False)
    ]
