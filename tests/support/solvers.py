"""Solves the generated puzzles from their recipes, by other means than the ones that made them.

Each solver returns the set of everything that could be the answer.
"""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product

DRAWN_DIGITS = """
 _     _  _     _  _  _  _  _
| |  | _| _||_||_ |_   ||_||_|
|_|  ||_  _|  | _||_|  ||_| _|
""".splitlines()[1:]
STROKES = {
    str(digit): frozenset(
        (x, y) for y, row in enumerate(DRAWN_DIGITS) for x, ink in enumerate(row[3 * digit :][:3]) if ink != " "
    )
    for digit in range(10)
} | {"-": frozenset("-"), "+": frozenset("-|"), "=": frozenset("-_")}
SYMBOLS = {strokes: symbol for symbol, strokes in STROKES.items()}


def rows_of(recipe):
    return [row.split(",") for row in recipe.split(";")]


def side_value(side):
    return sum(map(int, re.findall(r"[-+]?\d+", side)))


def true_equations(layouts):
    readable = ("".join(SYMBOLS[s] for s in layout) for layout in layouts if all(s in SYMBOLS for s in layout))
    return {text for text in readable if text.count("=") == 1 and len(set(map(side_value, text.split("=")))) == 1}


def without_a_match(layout):
    return [(*layout[:i], strokes - {one}, *layout[i + 1 :]) for i, strokes in enumerate(layout) for one in strokes]


def with_a_match(layout):
    for i, strokes in enumerate(layout):
        for one in (STROKES["+"] | STROKES["="] if i % 2 else STROKES["8"]) - strokes:
            yield (*layout[:i], strokes | {one}, *layout[i + 1 :])


def move_a_match(recipe):
    return true_equations(new for less in without_a_match([STROKES[s] for s in recipe]) for new in with_a_match(less))


def take_two_matches(recipe):
    return true_equations(
        new for less in without_a_match([STROKES[s] for s in recipe]) for new in without_a_match(less)
    )


def cubes_in(recipe):
    """Fails if any stack's top, or any bare floor, could be hidden behind a cube."""
    rows = recipe.split()[0].split(",")
    heights = {(x, y): int(height) for y, row in enumerate(rows) for x, height in enumerate(row)}
    for (x, y), height in heights.items():
        assert all(other <= height for (a, b), other in heights.items() if a >= x and b >= y)
    return {(x, y, z) for (x, y), height in heights.items() for z in range(height)}


def count_cubes(recipe):
    return {len(cubes_in(recipe))}


def missing_cubes(recipe):
    cubes = cubes_in(recipe)
    (side,) = {max(axis) + 1 for axis in zip(*cubes, strict=True)}
    return {len(set(product(range(side), repeat=3)) - cubes)}


def opposite_face(recipe):
    """Rolls a die over the net, starting on the star, and sees where its top comes down."""
    faces = {(x, y): face for y, row in enumerate(rows_of(recipe)) for x, face in enumerate(row) if face != "_"}
    dice = {place: (1, 2, 3) for place, face in faces.items() if face == "*"}
    for _ in faces:
        for (x, y), (down, east, south) in list(dice.items()):
            rolls = {
                (x + 1, y): (east, -down, south),
                (x - 1, y): (-east, down, south),
                (x, y + 1): (south, east, -down),
                (x, y - 1): (-south, east, down),
            }
            dice = {place: die for place, die in rolls.items() if place in faces} | dice
    assert len({down for down, _, _ in dice.values()}) == len(faces) == 6
    return {faces[place] for place, (down, _, _) in dice.items() if down == -1}


def solve_linear(equations):
    """Each equation is ({unknown: factor}, total). Fails unless there is exactly one solution."""
    names = sorted({name for factors, _ in equations for name in factors})
    rows = [[Fraction(factors.get(name, 0)) for name in names] + [Fraction(total)] for factors, total in equations]
    for i in range(len(names)):
        rows[i:] = sorted(rows[i:], key=lambda row: row[i] == 0)
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[value - row[i] * lead for value, lead in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    assert not any(row[-1] for row in rows[len(names) :])
    return {name: row[-1] for name, row in zip(names, rows, strict=False)}


def factors_of(side):
    factors = Counter()
    for sign, thing in re.findall(r"([-+]?)([^-+])", side):
        factors[thing] += -1 if sign == "-" else 1
    return factors


def picture_sum(recipe):
    *given, (asked, _) = (row.split("=") for row in recipe.split(";"))
    values = solve_linear([(factors_of(left), total) for left, total in given])
    if "×" in asked:
        return {math.prod(values[thing] for thing in asked.split("×"))}
    return {sum(values[thing] * factor for thing, factor in factors_of(asked).items())}


def balance(recipe):
    def load(pan, fruit):
        return sum(int(thing) if thing.isdigit() else fruit for thing in pan.split(","))

    return {fruit for fruit in range(100) if len({load(pan, fruit) for pan in recipe.split("=")}) == 1}


def pyramid(recipe):
    bricks = {(y, x): brick for y, row in enumerate(rows_of(recipe)) for x, brick in enumerate(row)}
    equations = [({place: 1}, brick) for place, brick in bricks.items() if brick.isdigit()]
    equations += [({(y, x): -1, (y + 1, x): 1, (y + 1, x + 1): 1}, 0) for y, x in bricks if (y + 1, x) in bricks]
    return {value for place, value in solve_linear(equations).items() if bricks[place] == "?"}


def gauge(recipe):
    marks = recipe.split(",")
    line = solve_linear([({"start": 1, "step": i}, mark) for i, mark in enumerate(marks) if mark.isdigit()])
    return {line["start"] + line["step"] * marks.index("?")}


def twins(recipe):
    return {number for number, times in Counter(recipe.split(",")).items() if times > 1}


def differences(terms):
    return [after - before for before, after in pairwise(terms)]


def next_on_wheel(recipe):
    rules = [
        lambda terms: len(set(differences(differences(terms)))) == 1,
        lambda terms: len(set(differences(terms[::2]))) == len(set(differences(terms[1::2]))) == 1,
        lambda terms: differences(terms)[1:] == terms[:-2],
        lambda terms: all(after == 2 * before for before, after in pairwise(differences(terms))),
        lambda terms: differences(differences(terms))[1:] == differences(terms)[:-2],
    ]
    shown = [int(term) for term in recipe.split(",")[:-1]]
    return {term for term in range(150) if any(rule([*shown, term]) for rule in rules)}


def next_domino(recipe):
    def next_pips(shown):
        steady = {pips for pips in range(7) if len({step % 7 for step in differences([*shown, pips])}) == 1}
        return steady | ({shown[0]} if shown[:2] == shown[2:] else set())

    halves = zip(*(map(int, tile.split("-")) for tile in recipe.split(",")[:-1]), strict=True)
    return {f"{left}-{right}" for left, right in product(*map(next_pips, halves))}


def lines_of(recipe):
    strokes = ([complex(*map(int, point.split(","))) for point in stroke.split("-")] for stroke in recipe.split(";"))
    return [line for stroke in strokes for line in pairwise(stroke)]


def is_on(point, line):
    return math.isclose(abs(point - line[0]) + abs(point - line[1]), abs(line[0] - line[1]))


def cross(one, other):
    return (one.conjugate() * other).imag


def count_triangles(recipe):
    """Three corners, not in a row, of which every two are joined."""
    lines, corners = lines_of(recipe), {}
    for (a, b), (c, d) in combinations(lines, 2):
        if cross(b - a, d - c):
            point = a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)
            if is_on(point, (a, b)) and is_on(point, (c, d)):
                corners[round(point.real, 4), round(point.imag, 4)] = {line for line in lines if is_on(point, line)}
    return {sum(bool(a & b and b & c and a & c and not a & b & c) for a, b, c in combinations(corners.values(), 3))}


def count_squares(recipe):
    """Walks round every square that could be there, in half steps."""
    inked = {a + (b - a) / abs(b - a) * i / 2 for a, b in lines_of(recipe) for i in range(2 * int(abs(b - a)) + 1)}

    def is_drawn(corner, side):
        steps = (i / 2 for i in range(2 * side + 1))
        return all(corner + at in inked for s in steps for at in (s, s * 1j, s + side * 1j, side + s * 1j))

    corners = [point for point in inked if point.real % 1 == point.imag % 1 == 0]
    return {sum(is_drawn(corner, side) for corner in corners for side in range(1, 13))}


def area(recipe):
    return {recipe.count("#") + Fraction(len(re.findall("[◤◥◣◢]", recipe)), 2)}


def time_shown(recipe):
    """tests/art checks that the hands show it."""
    return {recipe.split()[0]}
