"""The host's report on a game that has ended: the questions most missed, and every answer in a spreadsheet."""

import asyncio
import io
from collections.abc import Sequence

import discord

from bot.library.report_sheet import workbook
from bot.rules.refusals import RefusedError, Why
from bot.rules.report import DAYS_KEPT, Line, Missed, most_missed
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import cleaned, plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.teams import team_name
from bot.ui.panels.widgets import Widget, box, text
from bot.ui.text import Text

QUESTIONS_SHOWN = 5
FILENAME = "ilustrado-report.xlsx"
_COLUMNS = ("question", "expected", "given", "writer", "mark")


class Reports(GameCog):
    async def cog_load(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self.services.router.on(report=self.report)

    async def report(self, press: Press) -> None:
        reports, reply = self.services.store.reports, press.reply
        if (report := await reports.get(press.game_id, self.table.now())) is None:
            raise TellError("report.gone", days=DAYS_KEPT)
        if press.actor.id != report.host and not press.actor.manager:
            raise RefusedError(Why.HOST_ONLY, host=report.host)
        say = Text(report.language)
        await reply.think()
        async with self._one_at_a_time:
            if not (lines := await reports.lines(report)):
                raise TellError("report.empty")
            missed = await asyncio.to_thread(most_missed, lines)
            sheet = await asyncio.to_thread(_spreadsheet, say, lines)

        async def files() -> Sequence[discord.File]:
            return [discord.File(io.BytesIO(sheet), FILENAME)]

        download: Widget = {"type": 13, "file": {"url": f"attachment://{FILENAME}"}}
        summary = [text(*_missed(say, each)) for each in missed[:QUESTIONS_SHOWN]] or [text(say("report.all_right"))]
        # AutoMod may refuse the summary for a player's words, but it doesn't read the file.
        for words in (summary, []):
            parts = [text(say("report.title")), *words, download, text(say("report.kept", days=DAYS_KEPT))]
            if await reply.show(box(parts, GOLD), files):
                return
        raise TellError("report.not_sent")


def _missed(say: Text, missed: Missed) -> list[str]:
    wrong = ", ".join(f"{plain(given, 80)} ({times})" for given, times in missed.wrong_answers)
    return [
        f"**{plain(missed.question, 240)}** → {plain(missed.expected, 120)}",
        say("report.missed", missed=missed.missed, asked=missed.asked) + (f" · {wrong}" if wrong else ""),
    ]


def _spreadsheet(say: Text, lines: Sequence[Line]) -> bytes:
    """A team's blank is the team's."""
    marks = {name: say(f"report.{name}") for name in ("right", "wrong", "blank")}
    rows = (
        (
            *map(cleaned, (line.question, line.expected, line.given)),
            cleaned(line.writer) or ("" if line.team is None else team_name(say, line.team)),
            marks["right" if line.right else "wrong" if line.given else "blank"],
        )
        for line in lines
    )
    return workbook([say(f"report.{column}") for column in _COLUMNS], rows)
