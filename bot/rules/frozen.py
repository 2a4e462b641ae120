"""The bases of every value in the game. A thousand games stay in memory, so both are kept small."""

from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

_set_values, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)
# pydantic gives each object a set of the fields that were passed, which is most of its size and is never read here.
_NO_FIELDS: set[str] = set()


class Frozen(BaseModel):
    # An error that quoted its input would put players' text in the log.
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    def model_post_init(self, _: Any, /) -> None:
        _set_given(self, _NO_FIELDS)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. It skips validation, so pass tuples, not lists."""
        # What `model_copy` does for a model with no extras or private fields, in a third of the time.
        copy = object.__new__(type(self))
        _set_values(copy, self.__dict__ | changes)
        _set_given(copy, _NO_FIELDS)
        _set_extra(copy, None)
        _set_private(copy, None)
        return copy


@dataclass(frozen=True, slots=True)
class Slim:
    """For what a game holds by the dozen. It is validated as part of the `Frozen` that is read with it."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)
