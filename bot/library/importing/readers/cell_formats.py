"""A spreadsheet's number as its author sees it: 64, 007, 1.10, 75%, 3:30 or a date."""

import locale
import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from babel.dates import tokenize_pattern
from xlrd.formatting import std_format_strings  # type: ignore[import-untyped]

from bot.languages import FALLBACK, LANGUAGES, Language, conventions

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|y+|m+|d+|h+|s+|[0#?][0#?,.]*(?:e[+-]0+)?|\.[0#?]+|.',
    re.IGNORECASE,
)
_TRUTHS = {"en": ("FALSE", "TRUE"), "es": ("FALSO", "VERDADERO")}
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def truth(value: bool, language: Language) -> str:
    return _TRUTHS.get(language, _TRUTHS[FALLBACK])[value]


def builtin_format(number: int, language: Language) -> str:
    if number in (14, 22):
        return _regional_date("short", language) + " h:mm" * (number == 22)
    return str(std_format_strings.get(number, "General"))


@cache
def _regional_date(length: str, language: Language) -> str:
    """The file doesn't say how these look: a spreadsheet program takes it from its user's region."""
    pattern = conventions(language).date_formats[length].pattern
    if length == "short" and pattern.startswith("d"):  # Spreadsheets pad a date that starts with its day.
        pattern = re.sub("d+|M+", lambda field: field[0][0] * 2, pattern)
    fields = tokenize_pattern(pattern)
    return "".join(f'"{field}"' if isinstance(field, str) else _date_code(*field) for _, field in fields)


def _date_code(unit: str, size: int) -> str:
    """CLDR's field as a spreadsheet's, which always gives the whole year."""
    return {"y": "yyyy", "M": "m" * size, "L": "m" * size, "d": "d" * size, "E": "dddd", "c": "dddd"}.get(unit, "")


def _stated_language(tokens: list[str]) -> Language | None:
    """A date format may name its region, as [$-C0A] or [$-es-ES]."""
    for token in tokens:
        if stated := re.fullmatch(r"\[\$-(?:([0-9a-f]+)|([a-z]{2,3})\b.*)\]", token):
            region = stated[2] or locale.windows_locale.get(int(stated[1][-4:], 16), "")
            return next((language for language in LANGUAGES if language == region.partition("_")[0]), None)
    return None


def displayed(stored: str, code: str, language: Language, from_1904: bool = False) -> str:
    try:
        value = float(stored)
    except ValueError:
        return stored
    if not math.isfinite(value):
        return stored
    if code in ("General", "@", "") or len(code) > 200:
        return _general(value)
    if "F800" in code.upper() or "sysdate" in code:
        code = _regional_date("full", language)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    section = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[section] if section < len(sections) else sections[0]
    if any(re.fullmatch(r"[ymdhs]+|\[[hms]+\]", token, re.IGNORECASE) for token in tokens):
        try:
            return _moment(value, tokens, language, from_1904)
        except OverflowError:
            return _general(value)
    return "-" * (value < 0 and len(sections) == 1) + _number(abs(value), tokens).strip()


def _general(value: float) -> str:
    digits = f"{value:.15g}" if value.is_integer() else f"{value:.12g}"
    return f"{Decimal(digits):f}" if 1e-10 < abs(value) < 1e21 else digits.upper()


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _number(value: float, tokens: list[str]) -> str:
    slots = [at for at, token in enumerate(tokens) if re.match(r"\.?[0#?]", token)]
    parts = [_general(value) if t.lower() in ("general", "@") else _literal(t) for t in tokens]
    if slots and "/" in tokens:
        return _fraction(value, "".join(tokens))
    exact = Decimal(f"{value:.15g}").scaleb(2 * ("%" in tokens))
    if len(slots) == 1:
        parts[slots[0]] = _digits(exact, tokens[slots[0]])
    elif slots:  # Digits spread among literals, as in 000-0000.
        digits = _digits(exact, "".join(tokens[at] for at in slots))
        for at in reversed(slots[1:]):
            digits, parts[at] = digits[: -len(tokens[at])], digits[-len(tokens[at]) :]
        parts[slots[0]] = digits
    return "".join(parts)


def _digits(value: Decimal, pattern: str) -> str:
    pattern, _, exponent = pattern.upper().partition("E")
    value = value.scaleb(-3 * (len(pattern) - len(pattern.rstrip(","))))
    whole_pattern, _, decimals = pattern.rstrip(",").partition(".")
    if exponent:
        return f"{float(value):.{len(decimals)}E}"
    rounded = value.quantize(Decimal(1).scaleb(-len(decimals)), context=_EXACT)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in whole_pattern else whole.zfill(whole_pattern.count("0"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{whole}.{fraction}" if fraction else whole


def _fraction(value: float, code: str) -> str:
    above, _, below = code.partition("/")
    whole = int(value) if " " in above.strip() else 0
    if fixed := re.match(r"[1-9][0-9]{0,5}", below):
        top, bottom = round(Fraction(value - whole) * int(fixed[0])), int(fixed[0])
    else:
        top, bottom = Fraction(value - whole).limit_denominator(10 ** max(1, below.count("?")) - 1).as_integer_ratio()
    if top % bottom == 0:
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}".strip()


def _moment(value: float, tokens: list[str], language: Language, from_1904: bool) -> str:
    lowered = [token.lower() for token in tokens]
    names = conventions(_stated_language(lowered) or language)
    decimals = max((len(token) - 1 for token in lowered if token.startswith(".0")), default=0)
    seconds = round(value * 86_400, decimals)
    # Excel counts a 29 February 1900 that never was.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if value < 60 else 30)
    when = epoch + timedelta(seconds=seconds)
    hour = (when.hour % 12 or 12) if {"am/pm", "a/p"} & set(lowered) else when.hour
    fields = [at for at, token in enumerate(lowered) if re.fullmatch(r"\[?[ymdhs]+\]?", token)]
    units = " " + "".join(lowered[at].lstrip("[")[0] for at in fields) + " "
    parts = [_literal(token) for token in tokens]
    for order, at in enumerate(fields, 1):
        unit, size = units[order], len(lowered[at].strip("[]"))
        if lowered[at].startswith("["):
            parts[at] = str(int(seconds // {"h": 3600, "m": 60}.get(unit, 1))).zfill(size)
        elif unit == "y":
            parts[at] = str(when.year) if size > 2 else f"{when.year % 100:02}"
        elif size > 2 and unit in "md":
            width = "abbreviated" if size == 3 else "wide"
            month, weekday = names.months["format"][width][when.month], names.days["format"][width][when.weekday()]
            parts[at] = month if unit == "m" else weekday
        else:
            is_minute = units[order - 1] == "h" or units[order + 1] == "s"
            numbers = {
                "d": when.day,
                "h": hour,
                "s": when.second,
                "m": when.minute if is_minute else when.month,
            }
            parts[at] = str(numbers[unit]).zfill(size)
    for at, token in enumerate(lowered):
        if token in ("am/pm", "a/p"):
            parts[at] = token.upper().split("/")[when.hour >= 12]
        elif token.startswith(".0"):
            parts[at] = f"{seconds % 1:.{decimals}f}"[1:]
    return "".join(parts)
