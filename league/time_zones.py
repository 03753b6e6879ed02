"""The name under which `daily.py` imports the zones."""

from league.times.time_zones import clock_of

__all__ = ["clock_of"]
