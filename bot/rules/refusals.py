"""Why an action is not allowed. Each code has a sentence in the locale files."""

from enum import StrEnum, auto


class Why(StrEnum):
    OVER = auto()
    NOT_OVER = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    STALE = auto()
    LATE = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    OUTSIDER = auto()
    HOST_ONLY = auto()
    ALREADY_SEATED = auto()
    TEAM_FULL = auto()
    TABLE_FULL = auto()
    BARRED = auto()
    NOT_REMOVED = auto()
    TEAM_OUT = auto()
    NO_SUCH_TEAM = auto()
    NO_SUCH_PLAYER = auto()
    NEED_TWO_PLAYERS = auto()
    NEED_TWO_TEAMS = auto()
    SOLO_IS_ONE_TEAM = auto()
    NOT_ENOUGH_CARDS = auto()
    NOT_YOUR_PICK = auto()
    ALREADY_PICKED = auto()
    NOT_YOUR_TEAM = auto()
    ALREADY_NAMED = auto()
    PLAYS_TWICE = auto()
    NOT_YOUR_DUEL = auto()
    FROM_NEXT_CARD = auto()
    ALREADY_READY = auto()
    CARD_COVERED = auto()
    TIME_UP = auto()
    TIME_CUT = auto()
    BLANK_PAD = auto()
    NO_PENCIL = auto()
    OWN_ITEM = auto()
    OWN_CARD = auto()
    PAD_FULL = auto()
    TOO_LONG = auto()
    CUT_NEEDS_SIX = auto()
    ALREADY_CUT = auto()
    ALREADY_SO = auto()
    NOT_YOUR_CORRECTION = auto()
    LOCKED = auto()
    ALREADY_CONFIRMED = auto()
    NOT_YOUR_APPEAL = auto()
    NOT_THE_ARBITER = auto()
    APPEAL_CLOSED = auto()
    BAD_ADJUSTMENT = auto()
    ALREADY_REMATCHED = auto()
    NO_SUCH_SLOT = auto()
    PAD_GONE = auto()
    DUELIST = auto()
    QUIZMASTER = auto()
    QUIZMASTER_CORRECTS = auto()
    OWN_CHOICE = auto()
    NO_CARDS = auto()
    NO_NEED_TO_JOIN = auto()
    NO_NEED_TO_LEAVE = auto()
    CROWD_FULL = auto()


class RefusedError(Exception):
    """The action changes nothing. Among the values, `team` is a team's id, `name` a player's text, `when` a time,
    and `note` names a second sentence."""

    def __init__(self, why: Why, **values: object) -> None:
        super().__init__(why)
        self.why = why
        self.values = values
