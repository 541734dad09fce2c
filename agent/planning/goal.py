"""What a run sets out to do on each board."""

from enum import StrEnum


class Goal(StrEnum):
    STARS = "stars"
    COMMON = "common"  # until the banner counts no hidden common word
    ALL = "all"
