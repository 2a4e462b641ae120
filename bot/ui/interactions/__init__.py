"""Commands, presses and forms: receiving them, and answering each once and in time."""
