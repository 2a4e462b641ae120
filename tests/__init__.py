"""A regular package, because a dependency installs one called `tests` that would hide a folder without this file."""
