"""The computer players. The search is imported only when used, as it needs numpy."""
