"""Friends' cards. Nothing is imported here, so that the deck process starts without loading discord.py."""
