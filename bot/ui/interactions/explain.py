"""From a failure to the sentence that tells a player its cause and the way out."""

import logging
import math

from bot.rules.refusals import RefusedError, Why
from bot.store.database import StoreError
from bot.ui.panels.markup import countdown, mentions, plain
from bot.ui.panels.teams import team_label
from bot.ui.text import Text

log = logging.getLogger(__name__)


class TellError(Exception):
    """Ends a handler with one private sentence from the locale files. Its values are already safe markup."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


def explained(error: BaseException, say: Text, game_id: int | None) -> str:
    match error:
        case TellError():
            return say(error.key, **error.values)
        case RefusedError(why=Why.HOST_ONLY) if not error.values["host"] and "note" not in error.values:
            return say("error.managers_only")  # The host has asked to be forgotten.
        case RefusedError():
            values = {name: _shown(say, name, value) for name, value in error.values.items()}
            notes = [f"refusal.notes.{error.values['note']}"] if "note" in error.values else []
            return "\n".join(say(key, **values) for key in (f"refusal.{error.why}", *notes))
        case StoreError():
            log.warning("game %s: the database failed (%s)", game_id, error)
            return say("error.not_saved")
    log.error("game %s: a handler crashed", game_id, exc_info=error)
    return say("error.crashed")


def _shown(say: Text, name: str, value: object) -> object:
    if name == "team" and isinstance(value, int):
        return team_label(say, value)
    if name == "host" and isinstance(value, int):
        return mentions([value])
    if name == "when" and isinstance(value, float):
        return countdown(math.ceil(value))
    return plain(value) if isinstance(value, str) else value
