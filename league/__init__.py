"""Running scores, ratings, seasons and tournaments."""
