"""Writes decks/puzzles_generated.toml. Each card has its own seed, so changing one leaves the others as they are."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.judge import fold
from scripts.puzzles import arithmetic, clocks, cubes, figures, matches, sequences
from scripts.puzzles.puzzle import Maker, Puzzle, Words

DECK = Path(__file__).parent.parent / "decks" / "puzzles_generated.toml"
_HEADER = "# Written by `python -m scripts.make_puzzles`: change the script, not this file.\n"
_TRIES = 3000
_RESTARTS = 200


class Plan(NamedTuple):
    name: str
    make: Maker
    es: str
    en: str
    colour: str = "blue"
    per_level: int = 8


PLANS = (
    Plan(
        "matches-move",
        matches.move_one,
        "Mueve un fósforo y arregla la cuenta",
        "Move one match to fix the equation",
    ),
    Plan(
        "matches-take",
        matches.take_two,
        "Quita dos fósforos y arregla la cuenta",
        "Remove two matches to fix the equation",
    ),
    Plan("cubes", cubes.pile, "Pila sin huecos: ¿cuántos cubos hay?", "A solid pile: how many cubes?", "pink"),
    Plan(
        "cubes-missing",
        cubes.unfinished_cube,
        "¿Cuántos faltan para completar el cubo?",
        "How many more to finish the big cube?",
    ),
    Plan("nets", cubes.net, "Arma el dado: ¿qué queda opuesto a ⭐?", "Fold the cube: what is opposite the ⭐?"),
    Plan(
        "sums", arithmetic.picture_sum, "Cada dibujo es un número: ¿cuánto da?", "Each picture is a number: work it out"
    ),
    Plan(
        "balances",
        arithmetic.balance,
        "En equilibrio: ¿cuánto pesa una fruta?",
        "It balances: what does one fruit weigh?",
    ),
    Plan(
        "pyramids", arithmetic.pyramid, "Cada ladrillo suma los dos de abajo", "Each brick is the sum of the two below"
    ),
    Plan("gauges", arithmetic.gauge, "¿Qué número marca la aguja?", "What number is the needle on?", "pink"),
    Plan(
        "twins",
        arithmetic.twins,
        "Ojo de lince: ¿qué número se repite?",
        "Eagle eye: which number is there twice?",
        "pink",
    ),
    Plan("wheels", sequences.wheel, "Sigue la rueda: ¿qué número viene?", "Follow the wheel: what comes next?", "pink"),
    Plan("dominoes", sequences.dominoes, "Dominó: ¿qué ficha sigue la serie?", "Which domino comes next?", per_level=6),
    Plan(
        "clocks-mirrored",
        clocks.mirrored,
        "Reloj en el espejo: ¿qué hora es de verdad?",
        "A clock in the mirror: what's the real time?",
    ),
    Plan(
        "clocks-turned",
        clocks.turned,
        "El reloj está torcido: ¿qué hora es?",
        "The clock has slipped: what time is it?",
    ),
    Plan(
        "triangles",
        figures.triangles,
        "¿Cuántos triángulos hay, de todo tamaño?",
        "How many triangles, of any size?",
        per_level=4,
    ),
    Plan(
        "squares",
        figures.squares,
        "¿Cuántos cuadrados hay, de todo tamaño?",
        "How many squares, of any size?",
        per_level=4,
    ),
    Plan(
        "areas",
        figures.area,
        "Junta mitades: ¿cuántos cuadros pintados?",
        "Halves add up: how many squares are filled?",
        "pink",
    ),
)


def _try_pool(plan: Plan, rng: Random) -> list[tuple[int, Puzzle]] | None:
    """No two puzzles share an answer, so an unlucky start can leave none to take."""
    pool: list[tuple[int, Puzzle]] = []
    taken: set[str] = set()
    for level in (*(1, 2, 3) * plan.per_level, 2):
        for puzzle in filter(None, (plan.make(rng, level) for _ in range(_TRIES))):
            answers = set(map(fold, puzzle.answers + puzzle.es + puzzle.en))
            if taken.isdisjoint(answers):
                taken |= answers
                pool.append((level, puzzle))
                break
        else:
            return None
    return sorted(pool, key=lambda entry: entry[0])


def _pool(plan: Plan) -> list[tuple[int, Puzzle]]:
    rng = Random(plan.name)
    for _ in range(_RESTARTS):
        if pool := _try_pool(plan, rng):
            return pool
    raise ValueError(f"{plan.name} has too few different answers: lower its per_level or widen its ranges")


def _toml(value: int | str | Sequence[str]) -> str:
    if isinstance(value, Words):
        return f"{{ es = {_toml(value.es)}, en = {_toml(value.en)} }}"
    return json.dumps(value, ensure_ascii=False)


def _item(level: int, puzzle: Puzzle) -> str:
    fields: dict[str, int | str | Sequence[str]] = {"picture": puzzle.picture, "level": level}
    # A language's own answers come first, and the first is the one shown.
    fields |= {code: (puzzle.answers[0], *own) for code, own in (("es", puzzle.es), ("en", puzzle.en)) if own}
    fields |= {"answers": puzzle.answers, "explanation": puzzle.explanation}
    return "  { " + ", ".join(f"{key} = {_toml(value)}" for key, value in fields.items() if value) + " },\n"


def _card(plan: Plan) -> str:
    pool = _pool(plan)
    items = "".join(_item(level, puzzle) for level, puzzle in pool)
    tagged = "own_language = true\n" if any(puzzle.es for _, puzzle in pool) else ""
    return (
        f'\n[[card]]\nid = "puzzles-{plan.name}"\ncolour = "{plan.colour}"\nsubject = "science"\n'
        f"clue = {_toml(Words(plan.es, plan.en))}\n{tagged}items = [\n{items}]\n"
    )


def deck_text() -> str:
    return _HEADER + "".join(map(_card, PLANS))


if __name__ == "__main__":
    DECK.write_text(deck_text(), encoding="utf-8")
