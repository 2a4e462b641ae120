"""Text as its author meant it: no entities, control codes or stray spaces, and nothing else changed."""

import html
import re
import unicodedata
from html.entities import html5

from bot.library.importing.limits import MAX_CELL_CHARACTERS

LIST_MARK = "\x1f"
"""Joins a JSON or YAML list into one cell. `clean` removes it, so no file can supply it."""

_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Curly quotes and full-width letters, as their plain forms.
_TYPED_FORMS = str.maketrans("‘’“”", "''\"\"") | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_RAISED = str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789+-−=()n", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")
_ORDINAL_ENDING = re.compile(r"st|nd|rd|th|er|[oaºª°®™]")
_SHIFTED = re.compile(r"<su([pb])>([^<>&]{1,30})</su[pb]>")
_BREAK = re.compile(r"</?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_ASKING = re.compile(
    r"(what|which|who|whose|where|when|why|how|name the|in (what|which)"
    r"|qué|cu[aá]l(es)?|qui[eé]n(es)?|dónde|cuándo|cómo|cu[aá]nt[oa]s|en qu[eé]) \S+ \S",
    re.IGNORECASE,
)


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    return html.unescape(entity[0]) if name[0] == "#" else html5.get(f"{name};", entity[0])


def tidy(text: str) -> str:
    """Drops what can't be seen. Line breaks stay, since they may separate aliases."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text[:MAX_CELL_CHARACTERS]))
    if text.isprintable():
        return " ".join(text.split())
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def clean(text: str) -> str:
    return tidy(_ENTITY.sub(_character, text[:MAX_CELL_CHARACTERS])) if text else ""


def shifted(text: str, *, up: bool) -> str:
    """A superscript or subscript as plain text can hold it: 2³, H₂O, or x^(n+k) where Unicode has no such sign."""
    signs, core = _RAISED if up else _LOWERED, text.strip()
    if all(ord(character) in signs for character in core):
        return text.translate(signs)
    if up and _ORDINAL_ENDING.fullmatch(core):
        return text
    return text.replace(core, ("^" if up else "_") + (core if len(core) == 1 else f"({core})"))


def without_html(text: str) -> str:
    text = _SHIFTED.sub(lambda run: shifted(run[2], up=run[1] == "p"), text)
    return html.unescape(re.sub(r"&#\d{8,}", "", _TAG.sub("", _BREAK.sub(" ", text))))


def one_line(text: str) -> str:
    return " ".join(text.split())


def clean_cell(text: str) -> str:
    """Someone who types `&lt;` alone in a spreadsheet's cell means just that."""
    return text if _ENTITY.fullmatch(text) else clean(text)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def words(text: str) -> str:
    """Lower-case words without accents or punctuation, for recognising keywords."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(_WORD.findall(text.casefold()))


def identity(text: str) -> str:
    """Equal for two spellings of one question. Accents and symbols count: papa is not papá, nor 2+2 2-2."""
    return (text if text.isascii() else text.translate(_TYPED_FORMS)).casefold().strip("¿?.: ") or text


def mentions(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase as whole words."""
    sought = words(phrase)
    return f" {sought} " in f" {words(text)} " if sought else phrase == text


def asks_openly(text: str) -> bool:
    """Whether it starts like "What…" or "¿Cómo…", and so can't be answered yes or no."""
    return _ASKING.match(text.lstrip("¿")) is not None


def is_question(text: str) -> bool:
    return "?" in text[-3:] or "¿" in text or "? " in text or _ASKING.match(text) is not None
