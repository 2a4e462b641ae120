"""The daily card, and the morning post that calls people to it."""
