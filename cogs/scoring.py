"""The track at any moment, and the podium."""

from collections.abc import Iterator
from functools import partial

import discord

from bot.rules.scene import Epilogue
from bot.rules.stages import Lobby, Over
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions.explain import TellError
from bot.ui.panels import standings
from bot.ui.panels.crowd_board import score_so_far
from bot.ui.panels.panel import Panel
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.teams import BADGES
from bot.ui.panels.widgets import Style, Widget, box, link, rows, text


class Scoring(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("score", self.score)
        self.screens.on_stage(Over, _ending)

    async def score(self, interaction: discord.Interaction) -> None:
        reply, game_id = reply_to(interaction), self.services.game_at(interaction)
        if game_id:
            self.publisher.refresh(game_id)
        game = await (self.table.find(game_id) if game_id else self.table.latest_in(self.services.home_of(interaction)))
        if game is None:
            raise TellError("error.no_game")
        s, over = self.screen(game), isinstance(game.stage, Over)
        go = [_report(s)] if over else [link(self.publisher.link_to_game(game), s.say("score.go"))]
        if game.crowd:
            await reply.show(score_so_far(s, go), public=True)
            return
        if isinstance(game.stage, Lobby):
            heading = s.say("score.not_started")
        else:
            heading = s.say("score.final") if over else f"### {self.screens.round_of(game).title(s)}"
        track = standings.track(s)
        paused = s.say("clock.paused") if game.pause else ""
        body = box([text(heading, paused), track.widget, text(standings.table(s)), *rows(go)], GOLD)
        await reply.show(body, partial(self.services.gallery.files, game.guild_id, [track]), public=True)


def _ending(s: Screen, stage: Over) -> Iterator[Panel]:
    why = "" if stage.ending == "finished" else s.say(f"over.{stage.ending}")
    if not s.scene.round:
        yield s.panel("over", [text(why, s.say("over.again"))])
        return
    if s.scene.crowd:
        return
    track, epilogue = standings.track(s), s.scene.epilogue or Epilogue()
    has_winners = stage.ending == "finished" and any(team.score for team in s.scene.teams)
    podium = (standings.podium(s),) if has_winners else ()
    rematch: list[Widget] = []
    if s.scene.people and not stage.rematched:
        rematch = [s.button("rematch", label=s.say("over.rematch"), style=Style.GOOD, emoji="🔁")]
    parts = [
        track.widget,
        *(picture.widget for picture in podium),
        text(_winners(s) if podium else "") if stage.ending == "finished" else text(why, *_what_is_lost(s, epilogue)),
        text(standings.table(s, with_players=True)),
        text(*_story(s, epilogue)) if podium else None,
        *rows([*rematch, _report(s)]),
    ]
    yield s.panel("over", parts, GOLD, pictures=(track, *podium))


def _report(s: Screen) -> Widget:
    return s.button("report", label=s.say("report.button"), emoji="📊")


def _what_is_lost(s: Screen, epilogue: Epilogue) -> list[str]:
    return [s.say("over.unfinished"), s.say("over.unscored", count=epilogue.unscored) if epilogue.unscored else ""]


def _story(s: Screen, epilogue: Epilogue) -> list[str]:
    best = max((player.right for player in s.scene.people), default=0)
    scorers = s.say.join([f"**{s.name(player.id)}**" for player in s.scene.people if player.right == best][:3])
    rivals = sorted((team for team in s.scene.teams if team.players), key=lambda team: -team.wins)
    running = " · ".join(f"{BADGES[team.id].emoji} {team.wins}" for team in rivals)
    answer, clue = epilogue.stumper or ("", "")
    have_met = len(rivals) > 1 and sum(team.wins for team in rivals) > len(s.scene.leaders)
    return [
        s.say("over.top_scorer", names=scorers, count=best) if best else "",
        s.say("over.stumper", answer=s.plain(answer), clue=s.plain(clue)) if answer else "",
        s.say("over.running_score", wins=running) if have_met else "",
    ]


def _winners(s: Screen) -> str:
    leaders = s.scene.leaders
    if len(leaders) > 1:
        return s.say("over.shared", teams=s.say.join([s.team(team.id) for team in leaders]))
    return s.say("over.house_wins" if leaders[0].is_house else "over.winner", team=s.team(leaders[0].id))
