"""Measures how long the bundled deck's cards take to draw, and what they weigh."""

import statistics
import time
from collections import defaultdict

from bot.art import render_card
from bot.art.contact_sheets import pages
from bot.art.pictures import draw_picture
from bot.heap import calm_the_collector
from bot.library.bundled import bundled_cards
from bot.rules.cards import Face


def measure(face: Face, answers: tuple[str, ...] = ()) -> tuple[float, float]:
    """Milliseconds of this process's CPU time, and kilobytes."""
    start = time.process_time()
    png = render_card(face, answers=answers)
    return (time.process_time() - start) * 1000, len(png) / 1000


def report(name: str, results: list[tuple[float, float]]) -> None:
    times, weights = zip(*results, strict=True)
    print(f"{name:12}{len(times):6}{statistics.median(times):11.0f}{max(times):8.0f}{max(weights):8.0f}")


def main() -> None:
    dealt = [next(pages(card))[1:] for card in bundled_cards("es")]
    calm_the_collector()
    print(f"{'':12}{'cards':>6}{'median ms':>11}{'max ms':>8}{'max kB':>8}")
    report("first ever", [measure(dealt[0][0])])
    by_kind: dict[str, list[tuple[float, float]]] = defaultdict(list)
    reveals = []
    for face, answers in dealt:
        draw_picture.cache_clear()
        by_kind["".join(face.pictures[:1]).partition(":")[0] or "text"].append(measure(face))
        reveals.append(measure(face, answers))
    for kind, results in sorted(by_kind.items()):
        report(kind, results)
    report("all, cold", [result for results in by_kind.values() for result in results])
    report("reveals", reveals)


if __name__ == "__main__":
    main()
