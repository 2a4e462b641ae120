"""All that leans on discord.py below its documented surface."""
