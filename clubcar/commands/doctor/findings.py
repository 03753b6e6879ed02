"""What a check has to say."""

from typing import NamedTuple

OK, WARNING, PROBLEM = "ok", "warning", "PROBLEM"


class Finding(NamedTuple):
    verdict: str
    text: str
