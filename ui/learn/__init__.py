"""Help, rule pages and lessons."""
