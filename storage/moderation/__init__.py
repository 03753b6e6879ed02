"""What keeps play pleasant: bars, blocks, challenges, no-shows and the managers' log."""
