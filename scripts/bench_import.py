"""CPU time and peak memory of imports, each in a fresh process. Run: python -m scripts.bench_import"""

import io
import json
import multiprocessing
import random
import re
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook
from PIL import Image

from bot.library.importing import MAX_FILE_BYTES, MAX_ROWS, DeckError, read_deck
from bot.library.importing.memory import memory_ceiling

REPEATS = 3


def rows(count: int) -> list[tuple[str, str, str]]:
    questions = (
        (f"Tema {n % 25}", f"¿Qué río pasa por la ciudad número {n} de la lista?", f"Río {n}") for n in range(count)
    )
    return [("categoría", "pregunta", "respuesta"), *questions]


def as_csv(count: int) -> bytes:
    return "\n".join(map(",".join, rows(count))).encode()


def as_xlsx(count: int) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in rows(count):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_json(count: int) -> bytes:
    header, *body = rows(count)
    return json.dumps([dict(zip(header, row, strict=True)) for row in body]).encode()


def as_yaml(count: int) -> bytes:
    return "".join(f"{question}:\n- {answer}\n" for _, question, answer in rows(count)[1:]).encode()


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file.getvalue()


def encoded(image: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def photo(seed: int) -> bytes:
    grain = Image.frombytes("RGB", (200, 150), random.Random(seed).randbytes(90_000))
    return encoded(grain.resize((4000, 3000)), "JPEG")


def cases() -> Iterator[tuple[str, str, bytes]]:
    writers: dict[str, Callable[[int], bytes]] = {
        "csv": as_csv,
        "xlsx": as_xlsx,
        "json": as_json,
        "yaml": as_yaml,
    }
    for suffix, write in writers.items():
        for count in (MAX_ROWS // 10, MAX_ROWS):
            yield f"{suffix}, {count} rows", f"a.{suffix}", write(count)
    yield "12 photos of 12 megapixels", "a.zip", zipped({f"Trip/Place {n}.jpg": photo(n) for n in range(12)})
    large = Image.new("RGB", (8064, 6048), "teal")
    yield "JPEG of 48 megapixels", "a.zip", zipped({f"Place {n}.jpg": encoded(large, "JPEG") for n in "abcdef"})
    yield "WebP of 48 megapixels", "a.zip", zipped({"a.webp": encoded(large, "WEBP")})
    wide = "".join(",".join(f"{row}x{column}" for column in range(95)) + "\n" for row in range(MAX_ROWS))
    yield "1.9 million cells", "a.csv", wide.encode()
    yield "25 MiB of rows", "a.csv", b"a?,b\n" * (MAX_FILE_BYTES // 5)
    yield "ZIP of 100 MiB of zeros", "a.zip", zipped({"a.csv": bytes(100 * 2**20)})
    yield (
        "PNG of 144 megapixels",
        "a.zip",
        zipped({"a.png": encoded(Image.new("1", (12_000, 12_000)), "PNG")}),
    )
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    yield "nested YAML aliases", "a.yaml", f"a0: &a0 [ha]\n{aliases}".encode()


def measure(path: Path) -> tuple[float, int, str]:
    runs = []
    for _ in range(REPEATS):
        start = time.process_time()
        try:
            with memory_ceiling(), path.open("rb") as file:
                outcome = f"{read_deck(path.name, file).deck.item_count} questions"
        except DeckError as error:
            outcome = f"refused: {error.code}"
        runs.append((time.process_time() - start, peak_mebibytes(), outcome))
    _, peak, outcome = runs[0]  # The bot gives each file a new process.
    return min(runs)[0], peak, outcome


def peak_mebibytes() -> int:
    """Linux only. getrusage would count the parent's memory too."""
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(peak[1]) // 1024 if peak else 0


def main() -> None:
    for title, filename, data in cases():
        with TemporaryDirectory() as folder, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
            Path(folder, filename).write_bytes(data)
            seconds, mebibytes, outcome = worker.submit(measure, Path(folder, filename)).result()
        print(f"{title:28} {seconds:6.3f} s {mebibytes:5} MiB  {outcome}", flush=True)


if __name__ == "__main__":
    main()
