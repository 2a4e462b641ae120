"""Before the game: seats, settings and Start."""

from collections.abc import Sequence
from itertools import cycle

from bot.rules import rounds, turns
from bot.rules.actions import Actor, Configure, Join, Restock, Shuffle, Start
from bot.rules.cards import Colour
from bot.rules.clocks import wound
from bot.rules.envelopes import Envelopes, Supply, cards_needed
from bot.rules.game import Game
from bot.rules.options import Options
from bot.rules.people import HOUSE, MAX_NAME, MAX_PLAYERS, MAX_TEAMS, Player, Quizmaster, Team
from bot.rules.refusals import RefusedError, Why
from bot.rules.rivalry import Rivalry, resumed
from bot.rules.rounds.crowd import CROWD
from bot.rules.scene import CrowdScore, Moment, Scene
from bot.rules.seats import stage_as
from bot.rules.stages import RULEBOOK, Lobby
from bot.rules.stock import Stock

_PICK_SECONDS = 14
_NAMING_SECONDS = 30
_OPENING_SECONDS = 10
_AROUND_A_CARD_SECONDS = 33
_CLOCK_USED_ALONE, _CLOCK_USED_BY_A_TEAM = 1.0, 0.62


def as_player(actor: Actor, now: float) -> Player:
    return Player(id=actor.id, name=actor.name[:MAX_NAME], active_at=now)


def open_lobby(
    *,
    game_id: int,
    guild_id: int,
    channel_id: int,
    host: Actor,
    options: Options,
    supply: Supply,
    seed: int,
    now: float,
    threadless: bool = False,
    seated: Sequence[Team] = (),
    format: tuple[str, ...] = RULEBOOK,
    stock: Stock | None = None,
    quizmaster: Quizmaster | None = None,
    rivalry: Rivalry = (),
) -> Game:
    """A new game with the host on the first team, or with the teams of a game that is played again.

    An onlooker who asks for that is given a seat, and a manager who does hands the game to a player.
    """
    kept = {
        team.id: team.but(
            score=0, former=(), players=tuple(player.but(cards_played=0, right=0) for player in team.players)
        )
        for team in seated
    }
    game = Game(
        id=game_id,
        guild_id=guild_id,
        channel_id=channel_id,
        threadless=threadless,
        host=host.id,
        host_active_at=now,
        seed=seed,
        options=options,
        rounds=format,
        teams=tuple(kept.get(number, Team(id=number)) for number in range(MAX_TEAMS)),
        stage=Lobby(supply=supply, stock=stock or Stock(), rivalry=rivalry),
        quizmaster=quizmaster,
    )
    if format == CROWD:
        return wound(game.but(teams=(), crowd=CrowdScore()), now)
    if quizmaster:
        return wound(game, now)
    if not game.people:
        game = game.with_team(game.teams[0].with_player(as_player(host, now)))
    elif not game.team_of(host.id) and len(game.people) < MAX_TEAMS * MAX_PLAYERS and not host.manager:
        game = sit(game, Join(host), now)
    elif not game.team_of(host.id):
        game = game.but(host=max(game.people, key=lambda player: player.active_at).id)
    return wound(game, now)


def occupied(scene: Scene) -> list[Team]:
    return [team for team in scene.teams if team.players]


def cards_wanted(scene: Scene) -> Supply:
    """One team alone plays the house, which picks too."""
    return cards_needed(max(2, len(occupied(scene))), rounds.picks_per_team(scene.rounds))


def shortage(scene: Scene, supply: Supply) -> Supply:
    return cards_wanted(scene).missing_from(supply)


def expected_minutes(
    teams: int, seconds: int, format: Sequence[str] = RULEBOOK, *, at_once: bool = False, waves: int = 1
) -> int:
    """Fitted to `make bench-pace`. A team shares the writing, while one player needs the whole clock."""
    total = rounds.picks_per_team(format).total * teams * _PICK_SECONDS
    for kind in (rounds.KINDS[name] for name in format):
        total += _OPENING_SECONDS + (_NAMING_SECONDS if kind.private_pads else 0)
        writing = seconds * (_CLOCK_USED_ALONE if kind.private_pads else _CLOCK_USED_BY_A_TEAM)
        cards = waves if at_once and kind.head_to_head else kind.cards_in_a_row(teams, at_once=at_once)
        total += round(cards * (writing + _AROUND_A_CARD_SECONDS))
    return max(1, round(total / 60))


def sit(game: Game, join: Join, now: float) -> Game:
    current = game.team_of(join.actor.id)
    if current and join.team in (None, current.id):
        raise RefusedError(Why.ALREADY_SEATED, team=current.id)
    if not current and len(game.people) >= MAX_TEAMS * MAX_PLAYERS:
        raise RefusedError(Why.TABLE_FULL, most=MAX_PLAYERS)
    wanted = _team_for_a_newcomer(game) if join.team is None else join.team
    if not 0 <= wanted < MAX_TEAMS:
        raise RefusedError(Why.NO_SUCH_TEAM)
    if len(game.team(wanted).players) >= MAX_PLAYERS:
        raise RefusedError(Why.TEAM_FULL, team=wanted, most=MAX_PLAYERS)
    if not game.people and not game.quizmaster:
        game = game.but(host=join.actor.id)
    if current:
        game = game.with_team(current.without_player(join.actor.id))
    return game.with_team(game.team(wanted).with_player(as_player(join.actor, now)))


def _team_for_a_newcomer(game: Game) -> int:
    open_teams = [team for team in occupied(game) if len(team.players) < MAX_PLAYERS]
    choices = open_teams if open_teams and len(occupied(game)) > 1 else list(game.teams)
    return min(choices, key=lambda team: len(team.players)).id


def shuffle(game: Game, _: Shuffle, now: float) -> Game:
    stage_as(game, Lobby, Why.ALREADY_STARTED)
    people = list(game.people)
    if len(people) < 2:
        raise RefusedError(Why.NEED_TWO_PLAYERS)
    game.chance(f"shuffle:{game.version}").shuffle(people)
    in_play = [team.id for team in sorted(game.teams, key=lambda team: not team.players)][: max(2, len(occupied(game)))]
    teams = [Team(id=number) for number in range(MAX_TEAMS)]
    for number, player in zip(cycle(in_play), people):
        teams[number] = teams[number].with_player(player)
    return game.but(teams=tuple(teams))


def configure(game: Game, action: Configure, now: float) -> Game:
    lobby = stage_as(game, Lobby, Why.ALREADY_STARTED)
    options = Options.model_validate({**dict(game.options), **action.changes})
    if unknown := set(action.rounds or ()) - rounds.KINDS.keys():
        raise ValueError(f"No kind of round is called {', '.join(unknown)}")
    return game.but(
        options=options, rounds=action.rounds or game.rounds, stage=lobby.but(supply=action.supply or lobby.supply)
    )


def restock(game: Game, action: Restock, now: float) -> Game:
    lobby = stage_as(game, Lobby, Why.ALREADY_STARTED)
    if action.counted_for != game.options:
        raise RefusedError(Why.STALE)
    counted = lobby.but(supply=action.supply, stock=action.stock.following(lobby.stock, game.options.decks))
    return game if counted == lobby else game.but(stage=counted)


def start(game: Game, action: Start, now: float) -> Game:
    lobby = stage_as(game, Lobby, Why.ALREADY_STARTED)
    teams = occupied(game)
    if action.solo and len(teams) != 1:
        raise RefusedError(Why.SOLO_IS_ONE_TEAM)
    if not action.solo and len(teams) < 2:
        raise RefusedError(Why.NEED_TWO_TEAMS)
    if action.dealt_for not in (None, game.options):
        raise RefusedError(Why.STALE)
    blue, pink = ([card for card in action.cards if card.face.colour == colour] for colour in Colour)
    missing = shortage(game, Supply(blue=len(blue), pink=len(pink)))
    if missing.total:
        raise RefusedError(Why.NOT_ENOUGH_CARDS, blue=missing.blue, pink=missing.pink)
    named = game.options.starting_team
    game = game.but(
        teams=resumed((*teams, HOUSE) if action.solo else teams, lobby.rivalry),
        starter=named if any(team.id == named for team in teams) else turns.youngest(teams),
        blue=Envelopes.filled(blue),
        pink=Envelopes.filled(pink),
    )
    return rounds.begin(game.announcing(Moment(kind="stage_ended", scene=game.scene)), 1, now)
