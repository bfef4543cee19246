from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    level: Literal["error", "warning"]
    field: str  # its path in game.json, like `tiles` or `items.2.image`
    message: str
