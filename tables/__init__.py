"""A game in progress: seats, actions, clocks, chance and computer turns."""
