"""Makers of puzzles, a family to a module. `scripts.make_puzzles` deals them into cards."""
