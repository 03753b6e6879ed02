"""What Discord takes."""

CHOICES = 25
"""In a menu, or suggested for an option."""
ROWS = 5
ID_LENGTH = 100
MESSAGE_LENGTH = 2000
CARD_LENGTH = 4096
