"""Bytes to text, for decks and `.env` alike."""

from typing import NamedTuple

import chardet


class NotTextError(ValueError):
    """The bytes are a picture, a program or the like."""


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        """Any other encoding is a guess, which a person should be shown."""
        return self.encoding.lower().startswith("utf") or self.text.isascii()


def decode(data: bytes) -> Decoded:
    """The text has no byte-order mark, and U+FFFD for any byte that its encoding lacks."""
    # chardet takes anything that starts with "BM" or "MZ" for a picture or a program, "BMW,Germany" included.
    sample = data[:1].lower() + memoryview(data)[1:]
    encoding = chardet.detect(sample, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise NotTextError
    return Decoded(data.decode(encoding, "replace"), encoding)
