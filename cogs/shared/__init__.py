"""What the cogs are built from."""
