"""Getting screens to Discord, and presses back from it."""
