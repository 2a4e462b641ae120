"""What the page may ask for. Ids travel as strings, since JavaScript's numbers can't hold them."""

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

MAX_UPLOAD_BYTES = 25 * 1024 * 1024


class DeclinedError(Exception):
    """Something Discord's own client would stop. The key names a sentence under `demo.error`."""

    def __init__(self, key: str, **values: object) -> None:
        self.key, self.values = f"demo.error.{key}", values


class ChosenFile(BaseModel):
    name: str = Field(min_length=1, max_length=255)
    data: Base64Bytes


class Ask(BaseModel):
    model_config = ConfigDict(extra="forbid")

    player: int
    place: int


class Look(Ask):
    known: str = ""
    """The digest of the view that the page already has."""


class Say(Ask):
    text: str


class Edit(Say):
    message: int


class PressAsk(Ask):
    message: int
    custom_id: str
    values: list[str] | None = None
    """A select's choices; None for a button."""


class Submit(Ask):
    form: int
    values: dict[str, bool | str | list[str] | list[ChosenFile]]


class Run(Ask):
    command: str
    options: dict[str, str | ChosenFile] = {}


class Suggest(Run):
    option: str
    typed: str = ""
