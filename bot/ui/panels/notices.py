"""The panels that belong to no stage: a notice, and a pause."""

from bot.rules.clocks import PAUSE_SECONDS
from bot.rules.scene import Notice
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.widgets import Style, box, rows, text


def notice_panel(s: Screen, notice: Notice) -> Panel:
    sentence = s.say(
        f"notice.{notice.code}",
        name=s.plain(notice.name) or s.say("someone"),
        other=s.plain(notice.other) or s.say("someone"),
        team="" if notice.team is None else s.team(notice.team),
        number=notice.amount,
    )
    return Panel(f"notice.{notice.number}", box([text(sentence, mentions(notice.calls))]), pings=notice.calls)


def pause_panel(s: Screen) -> Panel:
    pause = s.view.pause
    assert pause is not None
    parts = [
        text(s.say(f"pause.{pause.reason}", name=s.plain(pause.by) or s.say("someone"))),
        *rows([s.button("resume", label=s.say("pause.resume"), style=Style.GOOD, emoji="▶️")]),
        text(s.say("pause.expires", when=f"<t:{int(pause.since + PAUSE_SECONDS)}:R>")),
    ]
    return Panel(f"pause.{pause.number}", box(parts, GOLD))
