"""An uploaded file, or the deck read from it, while it waits. Several would otherwise fill the bot's memory."""

import pickle
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO


class Spooled:
    """Bytes in a temporary file, which is deleted with this object. A copy in another process deletes nothing."""

    def __init__(self, data: bytes = b"") -> None:
        self.size = len(data)
        with tempfile.NamedTemporaryFile(prefix="ilustrado-", delete=False) as file:
            self._path = Path(file.name)
            weakref.finalize(self, self._path.unlink, missing_ok=True)
            file.write(data)

    def append(self, data: bytes) -> None:
        with self._path.open("r+b") as file:
            file.seek(self.size)
            self.size += file.write(data)

    def open(self) -> BinaryIO:
        return self._path.open("rb")

    def pickle(self, value: object) -> None:
        with self._path.open("r+b") as file:
            pickle.dump(value, file)

    def unpickled(self) -> Any:
        with self.open() as file:
            return pickle.load(file)

    @contextmanager
    def discarded_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.discard()
            raise

    def discard(self) -> None:
        """At once. A failed job's traceback would otherwise hold it until the collector comes."""
        self._path.unlink(missing_ok=True)
