"""A trial as its checklist, which holds no name or id and so can be pasted into a bug report."""

import platform

import discord

from bot import __version__
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import countdown, link_to
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import Style, Widget, box, button, link, rows, text
from cogs.check.trial import Trial

_MARKS = {"passed": "✅", "failed": "❌", "skipped": "➖", "waiting": "⏳"}


def _lines(trial: Trial) -> Widget:
    lines = []
    for item, (state, advice, detail) in trial.outcomes.items():
        lines.append(f"{_MARKS[state]} {trial.say(f'check.item.{item}')}" + (f" ({detail})" if detail else ""))
        lines.append(f"-# {trial.say(f'check.advice.{advice}')}" if advice else "")
    return text(*lines)


def under_way(trial: Trial, deadline: int) -> list[Widget]:
    say, requests, buttons = trial.say, [], []
    if trial.waits_for("form"):
        requests.append(say("check.open_the_form"))
        buttons.append(button(custom_id("check_form", 0, 0, trial.id), say("check.form_button"), Style.PRIMARY))
    if trial.waits_for("typing") and trial.thread_id:
        requests.append(say("check.type_something"))
        buttons.append(link(link_to(trial.guild_id, trial.thread_id), say("check.thread_button")))
    closing = say("check.closes", when=countdown(deadline))
    return box([text(say("check.title")), _lines(trial), text(*requests, closing), *rows(buttons)], GOLD)


def finished(trial: Trial, *, tidy: bool) -> list[Widget]:
    say, failures = trial.say, sum(outcome.state == "failed" for outcome in trial.outcomes.values())
    verdict = say("check.failures", count=failures) if failures else say("check.no_failures")
    versions = f"El Ilustrado {__version__} · discord.py {discord.__version__} · Python {platform.python_version()}"
    closing = text(verdict, "" if tidy else say("check.untidy"), f"-# {versions} · {platform.system()}")
    return box([text(say("check.title")), _lines(trial), closing], GOLD)
