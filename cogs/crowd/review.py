"""The host's private page of doubtful guesses."""

from bot.rules.cards import DealtCard
from bot.rules.open_card.marking import Group
from bot.rules.stages import Crowd
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Style, Widget, box, rows, text
from cogs.crowd.panels import move_on

PER_PAGE = 6


def review_page(s: Screen, stage: Crowd, card: DealtCard, groups: list[Group], page: int) -> list[Widget]:
    pages, rulings = max(1, -(-len(groups) // PER_PAGE)), dict(stage.rulings)
    page = min(page, pages - 1)
    parts = [text(s.say("crowd.review_title", page=page + 1, pages=pages), s.clock("crowd.clock_reviewing"))]
    for group in groups[page * PER_PAGE :][:PER_PAGE]:
        number = group.opinion.group
        counts = rulings.get(number, group.opinion.counts)
        choices = [
            s.button(
                "crowd_rule", page, number, right, label=s.say(label), style=lit if right == counts else Style.QUIET
            )
            for right, label, lit in ((True, "appeal.counts", Style.GOOD), (False, "appeal.does_not", Style.BAD))
        ]
        guess = f"{'✅' if counts else '❌'} **{s.plain(group.guess.text, 200)}**"
        parts += [
            text(f"{guess} · {s.say('crowd.wrote', count=group.writers)}", _asked(s, card, group)),
            *rows(choices),
        ]
    turns = [
        s.button("crowd_review", other, label=s.say(label))
        for other, label in ((page - 1, "crowd.previous"), (page + 1, "crowd.more"))
        if 0 <= other < pages
    ]
    return box([*parts, *rows([*turns, move_on(s, "reviewing", "crowd.finish", Style.PRIMARY)])], GOLD)


def _asked(s: Screen, card: DealtCard, group: Group) -> str:
    slot, answer = group.guess.slot, group.opinion.answer
    question = "" if card.face.is_list else f"`{slot + 1}` {s.plain(card.face.prompts[slot], 160)}"
    expected = "" if answer is None else f"→ {s.plain(card.answers[answer][0], 140)}"
    return f"-# {question} {expected}" if question or expected else ""
