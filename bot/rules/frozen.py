"""The bases of every value in the game."""

from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

# Nothing here asks which fields were passed, and a set for each value would be a third of a game's memory.
_NO_FIELDS: set[str] = set()


class Frozen(BaseModel):
    # An error that quoted its input would put players' text in the log.
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    def model_post_init(self, _: Any, /) -> None:
        object.__setattr__(self, "__pydantic_fields_set__", _NO_FIELDS)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Their values aren't validated, so pass tuples, not lists."""
        if not changes.keys() <= vars(self).keys():
            raise TypeError(f"{type(self).__name__} has no field {', '.join(changes.keys() - vars(self).keys())}")
        changed = self.model_copy(update=changes)
        Frozen.model_post_init(changed, None)
        return changed


@dataclass(frozen=True, slots=True)
class Slim:
    """For what a game holds by the dozen. It is validated as part of the `Frozen` that is read with it."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)
