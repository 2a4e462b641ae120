"""The files that take the most memory to read, each as large as an upload may be, and a place to download them."""

import io
import random
import socket
import threading
import zipfile
from contextlib import contextmanager

from PIL import Image

from bot.library.importing import MAX_FILE_BYTES

ALBUM_PHOTOS = 34


def heaviest_pictures():
    """Six of the most pixels that are accepted."""
    picture = io.BytesIO()
    Image.linear_gradient("L").resize((5300, 5000)).convert("RGB").save(picture, "PNG")
    return _filled({f"{name}.png": picture.getvalue() for name in ("Lima", "Quito", "Paris", "Rome", "Oslo", "Cairo")})


def album():
    """Grainy photos, which make a deck of about 6 MiB."""
    files = {}
    for number in range(ALBUM_PHOTOS):
        photo = io.BytesIO()
        Image.frombytes("RGB", (320, 240), random.Random(number).randbytes(230_400)).resize((640, 480)).save(
            photo, "JPEG"
        )
        files[f"Place {number}.jpg"] = photo.getvalue()
    return _filled(files)


def widest_table():
    """Within the limit on cells, but all different, so that it runs into the ceiling on memory."""
    rows = (",".join(f"{row:07}x{column:04}" for column in range(95)) + "\n" for row in range(20_000))
    return "".join(rows).encode()


def _filled(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        archive.writestr("film.mov", random.Random(0).randbytes(MAX_FILE_BYTES - packed.tell() - 10_000))
    return packed.getvalue()


def write_into(folder):
    (folder / "places.zip").write_bytes(heaviest_pictures())
    (folder / "album.zip").write_bytes(album())
    (folder / "wide.csv").write_bytes(widest_table())


@contextmanager
def served(path):
    """Gives an address on this machine, for one download. The kernel sends the file, which takes none of our memory."""

    def send():
        connection, _ = server.accept()
        with connection, path.open("rb") as file:
            connection.recv(4096)
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % path.stat().st_size)
            connection.sendfile(file)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=send, daemon=True).start()
        yield f"http://127.0.0.1:{server.getsockname()[1]}/"
