"""The host's report on a game that has ended: the questions most missed, and every answer in a spreadsheet."""

import asyncio
from collections.abc import Sequence
from functools import partial

import discord

from bot.library.report_job import Wording, make_report, packed
from bot.rules.refusals import RefusedError, Why
from bot.rules.report import DAYS_KEPT, Missed, ReportLine
from bot.store.reports import Report
from bot.table.side_process import TooSlowError
from bot.ui.cog import GameCog
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.teams import BADGES, team_name
from bot.ui.panels.widgets import Widget, box, text
from bot.ui.text import Text
from bot.ui.wire.attachments import AttachedFile

_LINES_IN_A_PACK = 1000
_COLUMNS = ("question", "expected", "given", "writer", "mark")


class HostReports(GameCog):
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
        (missed, sheet), filename = await self._make(report, say), say("report.filename")

        async def files() -> Sequence[discord.File]:
            return [AttachedFile(sheet, filename)]

        download: Widget = {"type": 13, "file": {"url": f"attachment://{filename}"}}
        summary = [text(*_missed(say, each)) for each in missed] or [text(say("report.all_right"))]
        # AutoMod may refuse the summary for a player's words, but it doesn't read the file.
        for words in (summary, []):
            parts = [text(say("report.title")), *words, download, text(say("report.kept", days=DAYS_KEPT))]
            if await reply.show(box(parts, GOLD), files):
                return
        raise TellError("report.not_sent")

    async def _make(self, report: Report, say: Text) -> tuple[list[Missed], bytes]:
        async with self._one_at_a_time:
            if not (packs := await self._packs(report)):
                raise TellError("report.empty")
            try:
                return await self.services.side_process.run(partial(make_report, packs, _wording(say)))
            except TooSlowError:
                raise TellError("report.not_sent") from None

    async def _packs(self, report: Report) -> list[bytes]:
        packs: list[bytes] = []
        lines: list[ReportLine] = []
        async for line in self.services.store.reports.lines(report):
            lines.append(line)
            if len(lines) == _LINES_IN_A_PACK:
                packs.append(packed(lines))
                lines.clear()
                await asyncio.sleep(0)
        return [*packs, packed(lines)] if lines else packs


def _missed(say: Text, missed: Missed) -> list[str]:
    wrong = ", ".join(f"{plain(given, 80)} ({times})" for given, times in missed.wrong_answers)
    return [
        f"{plain(missed.question, 240)} → **{plain(missed.expected, 120)}**",
        say("report.missed", missed=missed.missed, asked=missed.asked) + (f" · {wrong}" if wrong else ""),
    ]


def _wording(say: Text) -> Wording:
    return Wording(
        [say(f"report.{column}") for column in _COLUMNS],
        say("report.right"),
        say("report.wrong"),
        say("report.blank"),
        {team: team_name(say, team) for team in range(len(BADGES))},
    )
