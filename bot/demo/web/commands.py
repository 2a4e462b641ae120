"""Slash commands as the page lists them, and their options as the player typed them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord import ChannelHandle, MemberActor, RoleHandle

from bot.demo.web.asks import MAX_UPLOAD_BYTES, ChosenFile, DeclinedError

Spec = dict[str, Any]

_MESSAGE_COMMAND = 3
_NESTING = (Kind.subcommand.value, Kind.subcommand_group.value)
_LARGEST_NUMBER = 2**53 - 1
_LONGEST_TEXT = 6000
_BOOLEANS = {"true": True, "yes": True, "sí": True, "si": True, "false": False, "no": False}


def leaves(definitions: Sequence[Spec], locale: str, path: str = "") -> Iterator[Spec]:
    """Every command that can be run, under its whole name, such as `ilustrado deck add`."""
    for definition in definitions:
        if not path and definition.get("type") == _MESSAGE_COMMAND:
            continue
        name, options = f"{path}{definition['name']}", definition.get("options") or []
        if any(option["type"] in _NESTING for option in options):
            yield from leaves(options, locale, f"{name} ")
        else:
            described = [_option(option, locale) for option in options]
            yield {"name": name, "description": _localised(definition, "description", locale), "options": described}


def _localised(spec: Spec, field: str, locale: str) -> str:
    return str((spec.get(f"{field}_localizations") or {}).get(locale, spec[field]))


def _option(spec: Spec, locale: str) -> Spec:
    choices = [choice_of(choice, locale) for choice in spec.get("choices") or []]
    return spec | {"description": _localised(spec, "description", locale), "choices": choices}


def choice_of(choice: Spec, locale: str) -> Spec:
    return {"name": _localised(choice, "name", locale), "value": str(choice["value"])}


def arguments(
    command: Spec,
    given: Mapping[str, str | ChosenFile],
    people: Sequence[MemberActor],
    channels: Sequence[ChannelHandle] = (),
    roles: Sequence[RoleHandle] = (),
    *,
    unfinished: bool = False,
) -> dict[str, Any]:
    """While the command is `unfinished`, what is missing or wrong is left out."""
    options = {option["name"]: option for option in command["options"]}
    found = {}
    for name, raw in given.items():
        try:
            if name not in options:
                raise DeclinedError("no_option", option=name, command=command["name"])
            found[name] = _value(options[name], raw, people, channels, roles)
        except DeclinedError:
            if not unfinished:
                raise
    for name, option in options.items():
        if option.get("required") and name not in found and not unfinished:
            raise DeclinedError("required", option=name)
    return found


def _value(
    option: Spec,
    raw: str | ChosenFile,
    people: Sequence[MemberActor],
    channels: Sequence[ChannelHandle],
    roles: Sequence[RoleHandle],
) -> object:
    kind, name = Kind(option["type"]), option["name"]
    if isinstance(raw, ChosenFile) != (kind is Kind.attachment):
        raise DeclinedError("file" if kind is Kind.attachment else "not_a_file", option=name)
    if isinstance(raw, ChosenFile):
        if len(raw.data) > MAX_UPLOAD_BYTES:
            raise DeclinedError("too_big", megabytes=MAX_UPLOAD_BYTES // 2**20)
        return raw.name, raw.data
    if kind is Kind.boolean:
        return _one_of(name, raw, _BOOLEANS, ["true", "false"])
    if kind in (Kind.user, Kind.mentionable):
        known = {key: person for person in people for key in (person.name, f"@{person.name}", str(person.id))}
        return _one_of(name, raw, known, [person.name for person in people])
    if kind is Kind.channel:
        named = {str(channel.name): channel for channel in channels}
        return _one_of(name, raw.strip().removeprefix("#"), named, [f"#{each}" for each in named])
    if kind is Kind.role:
        called = {role.name.removeprefix("@"): role for role in roles}
        return _one_of(name, raw.strip().removeprefix("@"), called, [f"@{each}" for each in called])
    if choices := option["choices"]:
        values = {key: choice["value"] for choice in choices for key in choice.values()}
        raw = str(_one_of(name, raw, values, [choice["name"] for choice in choices]))
    if kind in (Kind.integer, Kind.number):
        return _number(option, raw, int if kind is Kind.integer else float)
    least, most = option.get("min_length", 0), option.get("max_length", _LONGEST_TEXT)
    if not least <= len(raw) <= most:
        raise DeclinedError("length", option=name, least=least, most=most)
    return raw


def _one_of(option: str, raw: str, known: Mapping[str, object], offered: Sequence[str]) -> object:
    for key, value in known.items():
        if key.casefold() == raw.strip().casefold():
            return value
    raise DeclinedError("choice", option=option, choices=", ".join(offered))


def _number(option: Spec, raw: str, parse: type[int] | type[float]) -> float:
    try:
        number = parse(raw)
    except ValueError:
        number = math.nan
    least, most = option.get("min_value", -_LARGEST_NUMBER), option.get("max_value", _LARGEST_NUMBER)
    if least <= number <= most:
        return number
    bounded = "min_value" in option and "max_value" in option
    raise DeclinedError("range" if bounded else "number", option=option["name"], least=least, most=most)
