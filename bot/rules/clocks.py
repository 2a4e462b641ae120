"""How long each wait lasts, and when a game next needs waking."""

from bot.rules.game import Clock, Game
from bot.rules.stages import Answering, Correcting, Crowd, Lobby, Naming, Over, Picking

LOBBY_SECONDS = 30 * 60
PICK_SECONDS = 45
NAMING_SECONDS = 45
READY_SECONDS = 30
DELIVERY_SECONDS = 10
CORRECTING_SECONDS = {"marking": 90, "appealing": 15, "deciding": 30, "showing": 8}
NO_DOUBT_SECONDS = 20
CROWD_SECONDS = {"counting": 60, "offering": 15, "reviewing": 90, "scoring": 60, "reveal": 12}
WARNING_SECONDS = 20
GRACE_SECONDS = 3
PAUSE_SECONDS = 24 * 3600
AFTER_DOWNTIME_SECONDS = 20
AFTER_PAUSE_SECONDS = 10
# A countdown that is this little early is left alone, which saves an edit of every pad.
COUNTDOWN_SLACK = 2
_TOO_LATE_TO_REMIND = 5


def in_phase(game: Game, phase: str) -> bool:
    return isinstance(game.stage, Answering | Crowd) and game.stage.phase == phase


def is_cut(game: Game) -> bool:
    return isinstance(game.stage, Answering) and game.stage.cut_by is not None


def is_showing(game: Game) -> bool:
    return isinstance(game.stage, Correcting) and game.stage.phase == "showing"


def early_confirmation(game: Game) -> float | None:
    """When the sheets that need no hand will stand, if there are any."""
    stage, clock = game.stage, game.clock
    if game.sole_corrector:
        return None
    if not (game.options.paced and clock and isinstance(stage, Correcting) and stage.phase == "marking"):
        return None
    return min(clock.started + NO_DOUBT_SECONDS, clock.ends) if any(s.needs_no_hand for s in stage.sheets) else None


def end_of_a_grace(game: Game) -> float | None:
    """When a duel that was cut closes, while others go on."""
    sheets = game.stage.sheets if isinstance(game.stage, Answering) and game.stage.cut_by is None else ()
    return min((s.cut_at + GRACE_SECONDS for s in sheets if s.cut_by is not None and not s.done), default=None)


def wait_name(game: Game) -> str:
    return f"{game.step} {getattr(game.stage, 'phase', '')}"


def _wait_seconds(game: Game) -> int:
    match game.stage:
        case Lobby():
            return LOBBY_SECONDS
        case Picking():
            return PICK_SECONDS
        case Naming():
            return NAMING_SECONDS
        case Answering(phase=phase):
            return {"ready": READY_SECONDS, "dealing": DELIVERY_SECONDS, "writing": game.options.seconds}[phase]
        case Correcting(phase=step):
            return CORRECTING_SECONDS[step]
        case Crowd(phase=part):
            return CROWD_SECONDS.get(part, game.options.seconds)
        case Over():
            return 0


def wound(game: Game, now: float) -> Game:
    """The game with its present wait starting now."""
    if isinstance(game.stage, Over):
        return game.but(clock=None)
    ends = now + _wait_seconds(game)
    shown = int(now + game.options.seconds if in_phase(game, "dealing") else ends)
    if in_phase(game, "writing") and game.clock and 0 <= shown - game.clock.shown <= COUNTDOWN_SLACK:
        shown = game.clock.shown
    return game.but(clock=Clock(started=now, ends=ends, shown=shown), acted=False)


def given_back(game: Game, stopped_at: float, now: float, at_least: int) -> Game:
    """The game with as much time from now as it had when it stopped."""
    if game.clock is None or in_phase(game, "dealing"):
        return wound(game, now)
    ends = now if is_cut(game) else now + max(game.clock.ends - max(stopped_at, game.clock.started), at_least)
    return game.but(clock=Clock(started=now, ends=ends, shown=int(ends)))


def warning_pending(game: Game) -> bool:
    stage = game.stage
    if not isinstance(stage, Answering) or stage.phase != "writing":
        return False
    return not stage.warned and stage.cut_by is None and game.options.seconds > WARNING_SECONDS


def reminder(game: Game) -> float | None:
    """When half of a wait for somebody's press will have passed with no press by anybody."""
    stage, clock = game.stage, game.clock
    is_a_ruling = isinstance(stage, Correcting) and stage.phase in ("marking", "deciding")
    is_a_call = is_a_ruling or isinstance(stage, Picking | Naming) or in_phase(game, "ready")
    if not (is_a_call and game.options.paced and clock) or clock.reminded:
        return None
    moment = max((clock.started, *(player.active_at for player in game.people))) + _wait_seconds(game) / 2
    return moment if moment < clock.ends - _TOO_LATE_TO_REMIND else None


def due(game: Game) -> float | None:
    if game.clock is None:
        return None
    if game.pause:
        return game.pause.since + PAUSE_SECONDS
    warning = game.clock.ends - WARNING_SECONDS if warning_pending(game) else None
    ends = game.clock.ends + (GRACE_SECONDS if in_phase(game, "writing") else 0)
    moments = warning, reminder(game), early_confirmation(game), end_of_a_grace(game), ends
    return min(moment for moment in moments if moment is not None)


def is_ticking(game: Game) -> bool:
    """Whether players would lose time if the bot went down now."""
    return game.pause is None and not isinstance(game.stage, Lobby | Over)
