"""Pictures as a deck stores them: upright, small, WebP, and with no metadata."""

import hashlib
import io
import math
import posixpath
import re
import warnings
from collections.abc import Callable, Iterable

import pi_heif  # type: ignore[import-untyped]
from PIL import AvifImagePlugin, Image, ImageOps, JpegImagePlugin

from bot.library.importing import limits
from bot.library.importing.archive import Allowance
from bot.library.importing.cleaning import shorten
from bot.library.importing.picture_names import PICTURE_NAME, endings_of
from bot.library.importing.report import DeckError, Problem

# One core is enough, and even one more thread takes memory that a 24-megapixel photo needs.
pi_heif.register_heif_opener(decode_threads=0)
AvifImagePlugin.DEFAULT_MAX_THREADS = 1

SIDE = 640
# A large album gets smaller pictures, so that it still fits one upload.
LARGE_ALBUM, LARGE_ALBUM_SIDE = 100, 400

_WEBP_BYTES_A_PIXEL = 16
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "HEIF", "AVIF")


class Album:
    """The pictures in an archive, each prepared when a row first asks for it."""

    def __init__(self, paths: Iterable[str], read: Callable[[str], bytes], budget: Allowance) -> None:
        self.paths = list(paths)
        self._read, self._budget = read, budget
        self._side = SIDE if len(self.paths) <= LARGE_ALBUM else LARGE_ALBUM_SIDE
        self._prepared: dict[str, tuple[str, bytes] | None] = {}
        self._exact = set(self.paths)
        self._by_ending: dict[str, set[str]] = {}
        for path in self.paths:
            for ending in endings_of(path):
                self._by_ending.setdefault(ending, set()).add(path)
                self._by_ending.setdefault(PICTURE_NAME.sub("", ending), set()).add(path)

    def find(self, name: str, beside: str = "") -> str | None:
        """The one file that a cell means, whatever its letter case, and with or without its folder."""
        name = name.replace("\\", "/")
        for path in (posixpath.normpath(posixpath.join(posixpath.dirname(beside), name)), name):
            if path in self._exact:
                return path
        endings = endings_of(name)
        for ending in (*endings, PICTURE_NAME.sub("", endings[-1])):
            if len(matches := self._by_ending.get(ending, ())) == 1:
                return next(iter(matches))
        return None

    def prepared(self, path: str) -> tuple[str, bytes] | None:
        """The picture's SHA-256 and bytes, or None if it can't be decoded."""
        if path not in self._prepared:
            picture = _prepare(self._read(path), path, self._side, self._budget)
            self._prepared[path] = (hashlib.sha256(picture).hexdigest(), picture) if picture else None
        return self._prepared[path]


def lone_picture(data: bytes, name: str) -> tuple[str, bytes] | None:
    """As `Album.prepared`. It is always encoded afresh, since no export's size bounds it."""
    picture = _prepare(data, name, SIDE, Allowance(), afresh=True)
    return (hashlib.sha256(picture).hexdigest(), picture) if picture else None


def _prepare(data: bytes, path: str, side: int, budget: Allowance, *, afresh: bool = False) -> bytes | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _decoded(data, path, side, budget)
            # Encoding a stored picture again would change it, and so the deck.
            is_stored = image.format and max(image.size) <= SIDE and _is_bare_webp(data)
            return data if is_stored and not afresh else _encoded(image, side)
    except Image.DecompressionBombError as error:
        raise _too_big(path, limits.MAX_PICTURE_PIXELS) from error
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders raise many types for a damaged file.
        if re.search("memory|alloc", str(error), re.IGNORECASE):
            raise MemoryError from error
        return None


def _too_big(path: str, pixels: float) -> DeckError:
    return DeckError(Problem.PICTURE_TOO_BIG, path=shorten(path, 80), limit=int(pixels // 10**6))


def _decoded(data: bytes, path: str, side: int, budget: Allowance) -> Image.Image:
    """At most three times the wanted size. This rough first step spares full-size copies."""
    if _webp_pixels(data) * _WEBP_BYTES_A_PIXEL > limits.MAX_DECODING_BYTES:
        raise _too_big(path, limits.MAX_DECODING_BYTES / _WEBP_BYTES_A_PIXEL)
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    whole = image.width * image.height
    image.draft(None, (side, side))  # A JPEG then decodes at a fraction of its size.
    affordable = limits.MAX_DECODING_BYTES / _bytes_a_pixel(image)
    if image.width * image.height > min(affordable, limits.MAX_PICTURE_PIXELS):
        raise _too_big(path, min(affordable, limits.MAX_PICTURE_PIXELS))
    if image.info.get("progressive"):
        _check_progressive(image, whole, path)
    budget.pixels += image.width * image.height
    if budget.pixels > limits.MAX_DECK_PIXELS:
        raise DeckError(Problem.UNPACKS_TOO_BIG)
    excess = max(image.size) / (3 * side)
    if excess > 1 and image.format == "HEIF" and image.mode == "RGB":
        return _sampled_heif(data, math.ceil(excess))
    image.load()
    size = (math.ceil(image.width / excess), math.ceil(image.height / excess))
    return image.resize(size, Image.Resampling.NEAREST) if excess > 1 else image


def _bytes_a_pixel(image: Image.Image) -> float:
    """What decoding takes at its peak, as measured."""
    if image.format == "HEIF":
        return 4.5 if image.mode == "RGB" and image.info.get("bit_depth", 8) == 8 else 6
    return {"WEBP": _WEBP_BYTES_A_PIXEL, "AVIF": 9}.get(image.format or "", 1 if image.mode in ("1", "L", "P") else 4.5)


def _check_progressive(image: Image.Image, pixels: int, path: str) -> None:
    """Such a JPEG is held whole until its last scan, at two bytes a sample. Its colours may have fewer samples."""
    samples_a_pixel = {1: 2, 2: 1.5}.get(JpegImagePlugin.get_sampling(image), len(image.getbands()))
    if pixels > (most := min(limits.MAX_DECODING_BYTES / (2 * samples_a_pixel), limits.MAX_PICTURE_PIXELS)):
        raise _too_big(path, most)
    # Its decoder reports a lack of memory as a damaged file, so Python asks for that memory first.
    bytes(int(2 * samples_a_pixel * pixels + _bytes_a_pixel(image) * image.width * image.height))


def _sampled_heif(data: bytes, step: int) -> Image.Image:
    """Every few rows, straight from the decoder. Pillow's copy of them all would not fit for a 24-megapixel photo."""
    photo = pi_heif.open_heif(io.BytesIO(data), remove_stride=False)
    pixels, (width, height) = memoryview(photo.data), photo.size
    sampled = Image.new("RGB", (math.ceil(width / step), math.ceil(height / step)))
    for row in range(sampled.height):
        line = Image.frombytes("RGB", (width, 1), pixels[row * step * photo.stride :][: photo.stride])
        sampled.paste(line.resize((sampled.width, 1), Image.Resampling.BOX), (0, row))
    return sampled


def _encoded(image: Image.Image, side: int) -> bytes:
    if image.mode.startswith("I;16"):
        image = image.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((side, side))
    upright = ImageOps.exif_transpose(image)
    upright.info = {}
    file = io.BytesIO()
    upright.save(file, "WEBP", quality=80, method=2)
    return file.getvalue()


def _webp_pixels(data: bytes) -> int:
    """From its header, since merely opening one sets aside its whole canvas. 0 for any other file."""
    kind, size = data[8:16], int.from_bytes(data[21:30], "little")
    if kind == b"WEBPVP8 ":
        return (size >> 40 & 0x3FFF) * (size >> 56 & 0x3FFF)
    if kind == b"WEBPVP8L":
        return ((size & 0x3FFF) + 1) * ((size >> 14 & 0x3FFF) + 1)
    return ((size >> 24 & 0xFFFFFF) + 1) * ((size >> 48) + 1) if kind == b"WEBPVP8X" else 0


def _is_bare_webp(data: bytes) -> bool:
    if data[:4] != b"RIFF" or data[8:12] != b"WEBP":
        return False
    position = 12
    for kind in (b"VP8X", b"ALPH", b"VP8 "):
        if data[position : position + 4] == kind:
            size = int.from_bytes(data[position + 4 : position + 8], "little")
            position += 8 + size + size % 2
    return position == len(data)
