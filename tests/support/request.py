"""A request to Discord, as the simulator and the model record it."""

import json
from dataclasses import dataclass


@dataclass
class Request:
    method: str
    path: str
    body: dict

    @property
    def is_limited(self):
        """Whether it counts against Discord's global rate limit."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)
