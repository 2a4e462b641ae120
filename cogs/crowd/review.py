"""The host's private page of doubtful guesses."""

from bot.rules.cards import DealtCard
from bot.rules.open_card.marking import Group
from bot.rules.stages import Crowd
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Style, Widget, box, divider, rows, text
from cogs.crowd.panels import move_on

PER_PAGE = 5


def review_page(s: Screen, stage: Crowd, card: DealtCard, groups: list[Group], page: int) -> list[Widget]:
    pages, rulings = max(1, -(-len(groups) // PER_PAGE)), dict(stage.rulings)
    page = min(page, pages - 1)
    title = s.say("crowd.review_title", clue=s.plain(card.face.clue))
    parts, shown = [text(title, s.clock("crowd.clock_reviewing"))], groups[page * PER_PAGE :][:PER_PAGE]
    first_sure = next((group for group in shown if group.opinion.verdict != "unsure"), None)
    for group in shown:
        if group is first_sure:
            parts += [divider(), text(s.say("crowd.sure"))]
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
    rest = groups[(page + 1) * PER_PAGE :]
    only_sure_ones_left = rest and rest[0].opinion.verdict != "unsure" and first_sure is None
    footer = s.say("crowd.no_more_doubts" if only_sure_ones_left else "crowd.page", page=page + 1, pages=pages)
    parts.append(text(footer if pages > 1 else ""))
    return box([*parts, *rows([*turns, move_on(s, "reviewing", "crowd.finish", Style.PRIMARY)])], GOLD)


def _asked(s: Screen, card: DealtCard, group: Group) -> str:
    slot, answer = group.guess.slot, group.opinion.answer
    question = "" if card.face.is_list else f"`{slot + 1}` {s.plain(card.face.prompts[slot], 160)}"
    expected = "" if answer is None else s.say("crowd.expected", answer=s.plain(card.answers[answer][0], 140))
    return "-# " + " ".join(filter(None, (question.strip(), expected))) if question or expected else ""
