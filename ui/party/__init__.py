"""A party's screens."""
