"""Who plays each duel."""

from bot.rules.actions import Name
from bot.rules.game import Game
from bot.rules.people import Player
from bot.rules.refusals import RefusedError, Why
from bot.rules.scene import Duel, Notice, Scene, Side
from bot.rules.seats import seat_of, stage_as
from bot.rules.sheets import replaced
from bot.rules.stages import Naming

RECENTLY_ACTIVE_SECONDS = 5 * 60


def is_void(scene: Scene, duel: Duel) -> bool:
    first, second = duel.sides
    return not (scene.team(first.team).players and scene.team(second.team).players)


def sides_of(scene: Scene, team: int) -> dict[int, Side]:
    """A team's place in each of its duels, by the duel's index."""
    duels = [(index, duel) for index, duel in enumerate(scene.duels) if not is_void(scene, duel)]
    return {index: side for index, duel in duels for side in duel.sides if side.team == team}


def unnamed(scene: Scene, team: int) -> list[int]:
    return [index for index, side in sides_of(scene, team).items() if side.player is None]


def candidates(scene: Scene, team: int) -> list[Player]:
    """Nobody plays twice, unless there is nobody else."""
    players = scene.team(team).players
    named = {side.player for side in sides_of(scene, team).values()}
    return [player for player in players if player.id not in named] or list(players)


def _named(game: Game, index: int, team: int, player: int | None) -> Game:
    duel = game.duels[index]
    sides = tuple(side.but(player=player) if side.team == team else side for side in duel.sides)
    return game.but(duels=replaced(game.duels, index, duel.but(sides=sides)))


def _most_active(players: list[Player]) -> Player:
    return max(players, key=lambda player: player.active_at)


def name(game: Game, action: Name, now: float) -> Game:
    stage_as(game, Naming)
    team = seat_of(game, action.actor)
    if team.id != action.team:
        raise RefusedError(Why.NOT_YOUR_TEAM, team=action.team)
    if action.duel not in unnamed(game, team.id):
        raise RefusedError(Why.ALREADY_NAMED)
    if action.player not in team.player_ids:
        raise RefusedError(Why.NO_SUCH_PLAYER)
    if all(player.id != action.player for player in candidates(game, team.id)):
        raise RefusedError(Why.PLAYS_TWICE)
    return _named(game, action.duel, team.id, action.player)


def fill(game: Game, *, only_forced: bool) -> Game:
    """Name duelists where a team has no choice left or, at the deadline, everywhere."""
    for team in game.teams:
        for index in unnamed(game, team.id):
            players = candidates(game, team.id)
            if len(players) == 1 or not only_forced:
                game = _named(game, index, team.id, _most_active(players).id)
    return game


def unname(game: Game, team: int, player: int) -> Game:
    for index, side in sides_of(game, team).items():
        if side.player == player and index >= game.turn:
            game = _named(game, index, team, None)
    return game


def with_stand_in(game: Game, side: Side, now: float) -> Game:
    """An active teammate plays for a duelist who didn't turn up: one with no duel, or else one who can swap theirs."""
    duel_of = {other.player: index for index, other in sides_of(game, side.team).items()}
    active = [
        player
        for player in game.team(side.team).players
        if player.id != side.player
        and now - player.active_at <= RECENTLY_ACTIVE_SECONDS
        and duel_of.get(player.id, len(game.duels)) >= game.turn + game.wave
    ]
    absent = game.player(side.player)
    if not active or absent is None:
        return game
    stand_in = _most_active([player for player in active if player.id not in duel_of] or active)
    now_playing = next(
        index for index, other in sides_of(game, side.team).items() if index >= game.turn and other == side
    )
    if swaps := stand_in.id in duel_of:
        game = _named(game, duel_of[stand_in.id], side.team, absent.id)
    notice = Notice(code="swapped" if swaps else "stand_in", name=stand_in.name, other=absent.name)
    return _named(game, now_playing, side.team, stand_in.id).announcing(notice)
