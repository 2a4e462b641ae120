"""The crowd format: its lobby, each card and its counting, the host's review, and the podium."""

from cogs.crowd.lobby import CrowdLobby
from cogs.crowd.play import CrowdPlay

__all__ = ["CrowdLobby", "CrowdPlay"]
