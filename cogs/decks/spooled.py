"""An uploaded file while it waits. Several may, and they would otherwise be most of the bot's memory."""

import tempfile
import weakref
from pathlib import Path
from typing import BinaryIO


class Spooled:
    """Bytes in a temporary file, which is deleted with this object. Its copy in another process only reads it."""

    def __init__(self, data: bytes) -> None:
        self.size = len(data)
        with tempfile.NamedTemporaryFile(prefix="ilustrado-", delete=False) as file:
            self._path = Path(file.name)
            weakref.finalize(self, self._path.unlink, missing_ok=True)
            file.write(data)

    def open(self) -> BinaryIO:
        return self._path.open("rb")

    def discard(self) -> None:
        """At once. A failed job's traceback would otherwise hold it until the collector comes."""
        self._path.unlink(missing_ok=True)
