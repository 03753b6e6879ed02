"""The rules, notation and computer players. Pure: no I/O, clock or Discord."""
