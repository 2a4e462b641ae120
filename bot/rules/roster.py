"""People coming and going."""

from bot.rules import answering, appeals, lobby, ring, rounds
from bot.rules.actions import Actor, Forget, Join, Leave, Readmit, Remove
from bot.rules.authorship import unsigned
from bot.rules.clocks import wound
from bot.rules.game import Game
from bot.rules.people import HOUSE, HOUSE_PLAYER, HOUSE_TEAM, MAX_PLAYERS, Player, Team
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Moment, News, Notice, Stands
from bot.rules.seats import seat_of
from bot.rules.sheets import Sheet
from bot.rules.stages import Answering, Correcting, Lobby, Over, Picking


def join(game: Game, action: Join, now: float) -> Game:
    if action.actor.id in game.barred:
        raise RefusedError(Why.BARRED)
    if game.is_quizmaster(action.actor.id):
        raise RefusedError(Why.QUIZMASTER)
    if isinstance(game.stage, Lobby):
        return lobby.sit(game, action, now)
    if seat := game.team_of(action.actor.id):
        raise RefusedError(Why.ALREADY_SEATED, team=seat.id)
    before = game.player(action.actor.id)
    player = lobby.as_player(action.actor, now).but(cards_played=before.cards_played if before else 0)
    team = _team_for_a_latecomer(game, player).with_player(player)
    game = game.with_team(team).announcing(Notice(code="joined", name=player.name, team=team.id))
    return _with_current_writers(game)


def _team_for_a_latecomer(game: Game, player: Player) -> Team:
    own = [team for team in game.teams if any(former.id == player.id for former in team.former)]
    if own and not own[0].players:
        raise RefusedError(Why.TEAM_OUT, team=own[0].id)
    choices = own or [team for team in game.teams if team.players and not team.is_house]
    smallest = min(choices, key=lambda team: len(team.players))
    if len(smallest.players) >= MAX_PLAYERS:
        raise RefusedError(Why.TABLE_FULL, most=MAX_PLAYERS)
    return smallest


def leave(game: Game, action: Leave, now: float) -> Game:
    team = seat_of(game, action.actor)
    if not isinstance(game.stage, Lobby):
        game = game.announcing(Notice(code="left", name=action.actor.name, team=team.id))
    return _without(game, team, action.actor.id, now)


def remove(game: Game, action: Remove, now: float) -> Game:
    if game.is_quizmaster(action.player) and action.player != action.actor.id:
        notice = Notice(code="removed", name=action.actor.name, other=action.name)
        game = game.but(quizmaster=None, host=action.actor.id, barred=(*game.barred, action.player))
        return _with_a_playing_host(game.announcing(notice), now)
    team, player = game.team_of(action.player), game.player(action.player)
    if team is None or player is None or team.is_house:
        raise RefusedError(Why.NO_SUCH_PLAYER)
    if player.id == action.actor.id:
        return leave(game, Leave(action.actor), now)
    notice = Notice(code="removed", name=action.actor.name, other=player.name)
    return _without(game.but(barred=(*game.barred, player.id)).announcing(notice), team, player.id, now)


def readmit(game: Game, action: Readmit, now: float) -> Game:
    """Undo a removal. In a lobby they choose a team again; in a game they get their own back, even if it was out."""
    if action.player not in game.barred:
        raise RefusedError(Why.NOT_REMOVED)
    game = game.but(barred=tuple(person for person in game.barred if person != action.player))
    team = next((team for team in game.teams if any(former.id == action.player for former in team.former)), None)
    player = game.player(action.player)
    if team is None or player is None or not player.name or len(team.players) >= MAX_PLAYERS:
        return game
    game = game.with_team(team.with_player(player))
    game = game.announcing(Notice(code="readmitted", name=player.name, team=team.id))
    if not team.players and any(other.is_house and other.players for other in game.teams):
        game = _with_cards_of(game, HOUSE_TEAM, team.id).with_team(game.team(HOUSE_TEAM).without_player(HOUSE_PLAYER))
    return _with_current_writers(game)


def forget(game: Game, action: Forget, now: float) -> Game:
    """Leave, and take the name along. The id stays until the game ends, so that this is no way to switch teams."""
    team, named = game.team_of(action.player), game.player(action.player)
    if team and not isinstance(game.stage, Over):
        game = leave(game, Leave(Actor(action.player)), now)
    elif game.is_quizmaster(action.player) and not isinstance(game.stage, Over):
        game = _with_a_playing_host(game, now)
    if isinstance(game.stage, Over):
        game = game.but(teams=tuple(team.without_player(action.player) for team in game.teams))
    name, game = named.name if named else None, unsigned(game, action.player)
    return game.but(
        teams=_nameless(game.teams, action.player),
        news=tuple(_anonymous(news, action.player, name) for news in game.news),
        pause=game.pause.but(by="") if game.pause and game.pause.by == name else game.pause,
        quizmaster=None if game.is_quizmaster(action.player) else game.quizmaster,
        host=HOUSE_PLAYER if game.host == action.player else game.host,
    )


def _nameless(teams: tuple[Team, ...], person: int) -> tuple[Team, ...]:
    def blanked(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(player.but(name="", cards_played=0) if player.id == person else player for player in players)

    return tuple(team.but(players=blanked(team.players), former=blanked(team.former)) for team in teams)


def _anonymous(news: News, person: int, name: str | None) -> News:
    if isinstance(news, Moment):
        scene = news.scene.but(quizmaster=None) if news.scene.is_quizmaster(person) else news.scene
        return news.but(scene=scene.but(teams=_nameless(scene.teams, person)))
    if isinstance(news, Stands):
        return news.but(best=tuple(rank for rank in news.best if rank.person != person))
    return news.but(**{field: "" for field in ("name", "other") if getattr(news, field) == name})


def _without(game: Game, team: Team, leaver: int, now: float) -> Game:
    in_lobby = isinstance(game.stage, Lobby)
    gone = tuple(player for player in team.players if player.id == leaver and not in_lobby)
    game = rounds.kind_of(game).before_leaving(game, team.id, leaver)
    game = game.with_team(team.without_player(leaver).but(former=team.former + gone))
    if not game.people:
        return game if in_lobby else rounds.abort(game, "abandoned", now)
    if game.host == leaver:
        game = _with_a_playing_host(game, now)
    if not in_lobby and not game.team(team.id).players:
        game = _team_out(game, team.id)
    match game.stage:
        case Answering():
            return _with_current_writers(game)
        case Correcting():
            return _with_new_correctors(game, game.stage, now)
    return game


def _with_a_playing_host(game: Game, now: float) -> Game:
    if (heir := max(game.people, key=lambda player: player.active_at, default=None)) is None:
        return game
    return game.but(host=heir.id, host_active_at=now).announcing(Notice(code="new_host", name=heir.name))


def _team_out(game: Game, team: int) -> Game:
    game = game.announcing(Notice(code="team_out", team=team))
    if len(lobby.occupied(game)) > 1:
        return game
    house = next((other for other in game.teams if other.is_house), None)
    seated = game.with_team(HOUSE.but(score=house.score)) if house else game.but(teams=(*game.teams, HOUSE))
    return _with_cards_of(seated.announcing(Notice(code="house_joined")), team, HOUSE_TEAM)


def _with_cards_of(game: Game, leaving: int, arriving: int) -> Game:
    """One team takes over another's card, as the envelopes hold just one for each team and round."""
    if isinstance(game.stage, Picking) or rounds.kind_of(game).shares_cards:
        return game.but(hands=tuple(hand.but(team=arriving) if hand.team == leaving else hand for hand in game.hands))
    return game


def _with_current_writers(game: Game) -> Game:
    """A newcomer writes only on a card that is still covered, and a leaver on none."""
    stage = game.stage
    if not isinstance(stage, Answering):
        return game
    if stage.phase == "ready":
        return answering.with_current_duelists(game, stage)
    sheets = tuple(sheet.with_writers(tuple(filter(game.team_of, sheet.writers))) for sheet in stage.sheets)
    return game.but(stage=stage.but(sheets=sheets))


def _with_new_correctors(game: Game, stage: Correcting, now: float) -> Game:
    """A team that inherits a sheet is called, and gets the whole wait."""
    sheets = tuple(_reassigned(game, sheet) for sheet in stage.sheets)
    game = game.but(stage=stage.but(sheets=sheets))
    for old, new in zip(stage.sheets, sheets, strict=True):
        hears = stage.phase == "deciding" and new.arbiter != old.arbiter
        heir = new.corrector if new.corrector != old.corrector else new.arbiter if hears else None
        if heir is not None and (calls := game.team(heir).player_ids):
            game = wound(game.announcing(Notice(code="inherited", team=heir, calls=calls)), now)
    return game


def _reassigned(game: Game, sheet: Sheet) -> Sheet:
    """Pass on whatever an emptied team still had to do on this sheet."""
    playing = {team.id for team in lobby.occupied(game)}
    if not sheet.confirmed and sheet.corrector not in playing:
        return sheet.but(corrector=ring.corrector_of(game, sheet.key))
    if sheet.appeal == "offered" and sheet.team not in playing:
        return sheet.but(appeal="waived")
    if sheet.appeal == "lodged" and sheet.arbiter not in playing:
        sheet = sheet.but(arbiter=ring.arbiter_of(game, sheet.team, sheet.corrector))
        return appeals.unheard(sheet) if sheet.arbiter is None else sheet
    return sheet
