"""A text file's content, ready for the reader of its format."""

import re

from bot.decoding import decode
from bot.library.importing.cleaning import one_line, tidy
from bot.library.importing.report import DeckError, Note, Problem, Remark, note

_ACCENTED = re.compile(r"[^\x00-\x7f]")
_SAMPLE_WORDS, _SAMPLE_CHARACTERS = 4, 200_000


def text_of(data: bytes, notes: list[Note]) -> str:
    """With `\\n` line ends, and without a chat's code fence. Raises `NotTextError`."""
    text, encoding = decoded = decode(data)
    if not decoded.is_unicode:
        notes.append(note(Remark.ENCODING, encoding=encoding, sample=_accented_words(text)))
    text = text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\x00")
    if fence := re.match(r"\s*+```\w*+ *\n", text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    if not text or text.isspace():
        raise DeckError(Problem.EMPTY)
    return text


def _accented_words(text: str) -> str:
    """The first few words that a wrong encoding would spoil."""
    start = max(0, first.start() - 20) if (first := _ACCENTED.search(text)) else 0
    found = re.split(r"""[\t\r\n ,;|"]+""", text[start : start + _SAMPLE_CHARACTERS])
    accented = [*dict.fromkeys(word[:30] for word in found if not word.isascii())]
    return one_line(tidy(" ".join(accented[:_SAMPLE_WORDS])))
