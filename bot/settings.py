"""The bot's settings, from the environment. `.env.example` explains each."""

import io
import os
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.decoding import decode
from bot.store import is_database_url

DEFAULT_DATABASE = "sqlite:///ilustrado.db"
_QUOTES = "\"'“”‘’"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(frozen=True, hide_input_in_errors=True, extra="ignore")

    discord_token: SecretStr = SecretStr("")
    database_url: str = DEFAULT_DATABASE
    message_content: Literal["auto", "on", "off"] = "auto"
    image_processes: Annotated[int, Field(ge=0, le=64)] = 1
    requests_per_second: Annotated[int, Field(ge=5, le=10_000)] = 50
    metrics_address: str = ""
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_them(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Without spaces and quotes around them. One that is left blank has its default."""
        bare = {name: v.strip().strip(_QUOTES).strip() if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("message_content", "log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("discord_token", mode="before")
    @classmethod
    def _without_the_header_prefix(cls, value: object) -> object:
        return value.removeprefix("Bot ") if isinstance(value, str) else value

    @field_validator("metrics_address")
    @classmethod
    def _a_host_and_port(cls, address: str) -> str:
        host, _, port = address.rpartition(":")
        if address and not (port.isascii() and port.isdigit() and 0 < int(port) < 2**16 and "/" not in host):
            raise ValueError("it should be a port, such as 9464, or a host and a port, such as 0.0.0.0:9464")
        return address and f"{host or '127.0.0.1'}:{port}"

    @field_validator("database_url")
    @classmethod
    def _a_known_database(cls, url: str) -> str:
        if not is_database_url(url):
            raise ValueError("it should look like sqlite:///ilustrado.db or postgresql://user:password@host/name")
        return url


def load_env_file(path: Path = Path(".env")) -> None:
    """Add the file's settings to the environment, whose own values win. Takes what Windows editors save."""
    if not path.is_file():
        return
    lines = io.StringIO(decode(path.read_bytes()).text.replace("\xa0", " "), newline=None)
    # No interpolation, as a password may hold a dollar sign.
    for name, value in dotenv_values(stream=lines, interpolate=False).items():
        if value and not os.environ.get(name.upper()):
            os.environ[name.upper()] = value
