"""1 VS 1: naming the duelists, their DMs, and the duel as the channel watches it."""

from collections.abc import Iterable, Iterator

from bot.rules import naming, ring
from bot.rules.actions import Name
from bot.rules.cards import SLOTS, Colour
from bot.rules.people import HOUSE_TEAM, Team
from bot.rules.sheets import DUEL_MINIMUM, Sheet
from bot.rules.stages import Answering, Naming
from bot.rules.views import is_covered
from bot.ui.cog import RoundCog
from bot.ui.interactions.router import Press
from bot.ui.panels.card_pictures import card_picture, undrawn_lines
from bot.ui.panels.markup import mentions
from bot.ui.panels.panel import Panel, Place
from bot.ui.panels.screen import CARD_COLOURS, Screen
from bot.ui.panels.teams import BADGES
from bot.ui.panels.widgets import Style, Widget, box, link, rows, text

_PINK = CARD_COLOURS[Colour.PINK]
# Three teams of eight and their clock are exactly the 40 components that a message may hold.
_TEAMS_IN_A_MESSAGE = 3


class Duelo(RoundCog):
    kind = "duelo"

    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.router.on(name=self.name_duelist)

    async def name_duelist(self, press: Press) -> None:
        await self.play(press, Name(press.actor, press.step, *press.args))

    def lasting_panels(self, s: Screen) -> Iterable[Panel]:
        return _line_up(s) if s.scene.duels else ()

    def pick_request(self, s: Screen, picker: int, team: int) -> str:
        return s.say("duelo.pick", team=s.team(team), rival=s.team(ring.right_of(s.scene, team)))

    def turn_label(self, s: Screen) -> str:
        if s.scene.wave > 1:
            return s.say("duelo.wave", title=self.title(s), count=s.scene.wave)
        return s.say("duelo.turn", title=self.title(s), number=s.scene.turn + 1, of=len(s.scene.duels))

    def owner(self, s: Screen, sheet: Sheet) -> str:
        return s.team(sheet.team) if sheet.team == HOUSE_TEAM else _duelist(s, sheet)

    def why_no_pad(self, s: Screen) -> str:
        return s.say("fallback.dm")

    def pad_place(self, sheet: Sheet) -> Place:
        return Place("dm", sheet.writers[0] if sheet.writers else 0)

    def pad_hints(self, s: Screen, *, typing_in_threads: bool) -> list[str]:
        return [s.say("duelo.how")]

    def pad_extras(self, s: Screen, stage: Answering, sheet: Sheet) -> list[Widget]:
        can_cut = sheet.written == SLOTS and stage.phase == "writing" and not stage.is_cut(sheet)
        cut = s.button("cut", label=s.say("duelo.cut"), style=Style.BAD, emoji="✂️", off=not can_cut)
        return [*rows([cut]), text(_minimum(s))]

    def watch(self, s: Screen, stage: Answering) -> Panel:
        face = s.view.card(stage.sheets[0].card).face
        pairs = list(zip(stage.sheets[::2], stage.sheets[1::2], strict=True))
        featured, *others = (s.say("duelo.versus", first=_duelist(s, a), second=_duelist(s, b)) for a, b in pairs)
        parts = [text(f"-# {self.turn_label(s)}", f"### {featured}", s.plain(face.clue) if is_covered(face) else "")]
        pictures = (card_picture(s, face),) if s.view.live and not is_covered(face) else ()
        parts += [part for picture in pictures for part in (picture.widget, text(*undrawn_lines(s, face)))]
        if others and (stage.phase == "ready" or not s.view.live):
            parts.append(text(s.say("duelo.meanwhile", duels=" · ".join(others))))
        cutters = [sheet for sheet in stage.sheets if sheet.key in (sheet.cut_by, stage.cut_by)]
        cut = "\n".join(s.say("duelo.was_cut", name=_duelist(s, cutter)) for cutter in cutters)
        if not s.view.live:
            return s.panel("watch", [*parts, text(cut)], _PINK, only_if_sent=True)
        people = [(sheet, sheet.writers[0]) for sheet in stage.sheets if sheet.team != HOUSE_TEAM and sheet.writers]
        called = tuple(person for sheet, person in people if sheet.delivery != "fallback")
        links = [
            link(url, s.say("duelo.dm", name=s.label(s.raw_name(person))))
            for person in called
            if (url := s.url_of(Place("dm", person)))
        ]
        if stage.phase == "ready":
            go = s.say("duelo.go", people=mentions(called)) if called else ""
            parts.append(text(go, s.clock("clock.ready")))
        else:
            progress = [
                " · ".join(f"{_duelist(s, each)} **{each.written}/{SLOTS}**" for each in pair) for pair in pairs
            ]
            parts.append(
                text(
                    s.say("duelo.no_helping"), *progress, cut, s.clock("clock.writing") if stage.cut_by is None else ""
                )
            )
            parts += rows([s.button("along", label=s.say("along.button"), style=Style.GOOD, emoji="🙌")])
        return s.panel("watch", [*parts, *rows(links, 2), text(_minimum(s))], _PINK, pictures=pictures, pings=called)


def _minimum(s: Screen) -> str:
    return s.say("duelo.minimum_all" if s.view.options.duel_minimum else "duelo.minimum_cut", least=DUEL_MINIMUM)


def _duelist(s: Screen, sheet: Sheet) -> str:
    return f"{BADGES[sheet.team].emoji} {s.name(sheet.writers[0])}" if sheet.writers else s.team(sheet.team)


def _line_up(s: Screen) -> Iterator[Panel]:
    """A box for each team that has a choice to make, a few to a message."""
    is_naming = s.view.live and isinstance(s.scene.stage, Naming)
    choosing = [team for team in s.scene.teams if len(team.players + team.former) > 1]
    for first in range(0, len(choosing), _TEAMS_IN_A_MESSAGE):
        teams = choosing[first : first + _TEAMS_IN_A_MESSAGE]
        pending = {team.id: naming.unnamed(s.scene, team.id) if is_naming else [] for team in teams}
        called = tuple(player for team in teams if pending[team.id] for player in team.player_ids)
        body = [part for team in teams for part in box(_choice(s, team, pending[team.id]), BADGES[team.id].colour)]
        clock = [text(s.clock("clock.naming"))] if called else []
        yield Panel(f"duelists.{s.scene.round}.{first}", body + clock, pings=called, only_if_sent=not called)


def _choice(s: Screen, team: Team, pending: list[int]) -> list[Widget]:
    named = [
        s.say("duelo.named", name=s.name(side.player), **_matchup(s, index, team.id))
        for index, side in naming.sides_of(s.scene, team.id).items()
        if side.player is not None
    ]
    if not pending:
        return [text(f"**{s.team(team.id)}**", *named)]
    request = s.say("duelo.who", team=s.team(team.id), **_matchup(s, pending[0], team.id))
    others = [s.say("duelo.other", **_matchup(s, index, team.id)) for index in pending[1:]]
    # One who has been named keeps their place, so that a second tap names nobody else.
    free = naming.candidates(s.scene, team.id)
    buttons = [
        s.button(
            "name",
            *(team.id, pending[0], player.id),
            label=s.label(s.raw_name(player.id)),
            style=Style.PRIMARY,
            off=player not in free,
        )
        for player in team.players
    ]
    return [text(request, mentions(team.player_ids), *named, *others), *rows(buttons, 3)]


def _matchup(s: Screen, index: int, team: int) -> dict[str, str]:
    duel = s.scene.duels[index]
    rival = next(side.team for side in duel.sides if side.team != team)
    return {"rival": s.team(rival), "clue": s.plain(s.view.card(duel.card).face.clue)}
