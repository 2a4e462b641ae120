"""How a team game's lobby looks."""

from collections.abc import Iterator

from bot.library.bundled import countries_with_cards
from bot.rules import lobby
from bot.rules.options import HOUSE_RULES, Options
from bot.rules.people import MAX_PLAYERS
from bot.rules.stages import RULEBOOK, Lobby
from bot.rules.waves import waves_for
from bot.ui.panels.lobby_stock import chosen_decks, friends_switch, stock_notes
from bot.ui.panels.panel import Panel
from bot.ui.panels.quizmaster import quizmaster_controls
from bot.ui.panels.screen import GOLD, Screen
from bot.ui.panels.teams import BADGES, team_name
from bot.ui.panels.widgets import Style, Widget, divider, rows, text
from bot.ui.text import name_of

TEAMS_OFFERED_AT_FIRST = 3
TEAMS_THAT_WAIT_TOO_LONG = 4
_SWITCHES = (*HOUSE_RULES, "text_only", "easy")


def lobby_panels(s: Screen, stage: Lobby) -> Iterator[Panel]:
    if s.scene.crowd:
        return
    teams = lobby.occupied(s.scene)
    roster = text(
        *(f"**{s.team(t.id)}** · {', '.join(s.plain(p.name, 44) for p in t.players)}" for t in teams if not t.is_house)
    )
    if not s.view.live:
        yield s.panel("lobby", [text("## 🎨 El Ilustrado"), roster], GOLD, only_if_sent=True)
        return
    missing = lobby.shortage(s.scene, stage.supply)
    short = bool(missing.total) and not s.view.options.top_up
    top_up = _top_up_label(s.view.options)
    solo = [s.button("start", True, label=s.say("lobby.solo"), style=Style.GOOD, emoji="🏠")] if len(teams) == 1 else []
    extras = ("settings", "cards", "shuffle") if len(s.scene.people) > 1 else ("settings", "cards")
    ready = Style.GOOD if len(teams) > 1 and not short else Style.QUIET
    parts = [
        text("## 🎨 El Ilustrado", s.say("lobby.pitch")),
        roster,
        *rows(_seats(s), 3),
        divider(),
        text(
            s.say("lobby.host", host=s.name(s.view.host)) if teams else "",
            _summary(s, stage, max(2, len(teams)), 0 if short else missing.total),
            *stock_notes(s, stage.stock),
        ),
        text(s.say("lobby.short", blue=missing.blue, pink=missing.pink)) if short else None,
        *rows([s.button("top_up", label=s.say(top_up), style=Style.PRIMARY)] if short else []),
        *_suggestion(s, len(teams)),
        *rows([s.button("start", False, label=s.say("lobby.start"), style=ready, emoji="▶️"), *solo]),
        *rows([s.button(verb, label=s.say(f"lobby.{verb}")) for verb in extras]),
        *rows(friends_switch(s, stage.stock)),
        *quizmaster_controls(s),
        text(s.say("lobby.no_threads" if s.view.threadless else "lobby.threads"), s.clock("clock.lobby")),
    ]
    yield s.panel("lobby", parts, GOLD)


def _top_up_label(options: Options) -> str:
    if options.easy and options.bundled:
        return "lobby.top_up_harder"
    return "lobby.top_up_any" if options.left_out else "lobby.top_up"


def _minutes(s: Screen, teams: int, *, at_once: bool) -> int:
    sizes = [len(team.players) for team in lobby.occupied(s.scene)]
    waves = waves_for(sizes) if len(sizes) > 1 else 1
    return lobby.expected_minutes(teams, s.view.options.seconds, s.scene.rounds, at_once=at_once, waves=waves)


def _suggestion(s: Screen, teams: int) -> list[Widget]:
    saved = _minutes(s, teams, at_once=s.view.options.duels_at_once) - _minutes(s, teams, at_once=True)
    if teams < TEAMS_THAT_WAIT_TOO_LONG or not saved:
        return []
    button = s.button("at_once", label=s.say("setting.duels_at_once"), style=Style.PRIMARY, emoji="⚡")
    return [text(s.say("lobby.suggest_at_once", minutes=saved)), *rows([button])]


def _seats(s: Screen) -> list[Widget]:
    """Every team with players, and always one more to start."""
    spare = next((team.id for team in s.scene.teams if not team.players), None)
    joins = [
        s.button(
            "join",
            team.id,
            label=team_name(s.say, team.id),
            style=Style.PRIMARY,
            emoji=BADGES[team.id].emoji,
            off=len(team.players) >= MAX_PLAYERS,
        )
        for team in s.scene.teams
        if team.players or team.id == spare or team.id < TEAMS_OFFERED_AT_FIRST
    ]
    return [*joins, s.button("leave", label=s.say("lobby.leave"))]


def _summary(s: Screen, stage: Lobby, teams: int, topped_up: int) -> str:
    options, say = s.view.options, s.say
    facts = [
        say("lobby.length", minutes=_minutes(s, teams, at_once=options.duels_at_once)),
        say("lobby.seconds", seconds=options.seconds),
        name_of(options.language),
        *(say(f"setting.{name}") for name in _SWITCHES if getattr(options, name)),
    ]
    if s.scene.rounds != RULEBOOK:
        facts.append(say.join([say(f"{kind}.name") for kind in s.scene.rounds]))
    if options.starting_team is not None and s.people_of(options.starting_team):
        facts.append(say("lobby.starts", team=s.team(options.starting_team)))
    facts += chosen_decks(s, stage.stock)
    countries = countries_with_cards(options.language).intersection(options.countries)
    if countries and (options.bundled or topped_up):
        facts.append(say("lobby.countries", countries=say.countries(countries)))
    if subjects := ", ".join(say(f"subject.{name}") for name in options.left_out):
        facts.append(say("lobby.seldom" if topped_up else "lobby.left_out", subjects=subjects, count=topped_up))
    elif topped_up:
        facts.append(say("lobby.topped_up", count=topped_up))
    return "-# " + " · ".join(facts)
