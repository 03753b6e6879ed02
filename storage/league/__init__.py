"""Results, ratings, standings, trophies and the daily puzzle."""
