"""Discord's markup, and keeping players' text out of it."""

import re
from collections.abc import Iterable
from functools import lru_cache

# Control characters, halves of surrogate pairs, and the marks that reverse the text around them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():@/]|^[-+]|(?<=\d)\.(?= )")
_CUT_ESCAPE = re.compile(r"(?<!\\)((?:\\\\)*)\\$")


def cleaned(text: str) -> str:
    """One line of printable text."""
    return " ".join((text if text.isprintable() else _UNPRINTABLE.sub("", text)).split())


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways in which Discord may count."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def clipped(text: str, most: int) -> str:
    if 2 * len(text) <= most or length(text) <= most:
        return text
    kept = text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", errors="ignore")
    return _CUT_ESCAPE.sub(r"\1", kept) + "…"


@lru_cache(maxsize=8192)
def plain(text: str, most: int = 220) -> str:
    """Text that shows as typed: it can't format, link or ping."""
    return clipped(_MARKUP.sub(r"\\\g<0>", cleaned(text)).replace("@", "@\u200b"), most)


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(map("<@{}>".format, user_ids))


def countdown(second: int) -> str:
    """Each client ticks the first; the second is there because the first is rounded."""
    return f"<t:{second}:R> (<t:{second}:T>)"


def link_to(guild_id: int | None, channel_id: int, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}" + (f"/{message_id}" if message_id else "")
