"""Friends' cards: those that a server's members make in Discord."""
