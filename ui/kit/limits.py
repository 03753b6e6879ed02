"""What Discord takes."""

CHOICES = 25
"""In a menu, or suggested for an option."""
ROWS = 5
ROW_WIDTH = 5
ID_LENGTH = 100
MESSAGE_LENGTH = 2000
CARD_LENGTH = 4096
TITLE_LENGTH = 256
FOOTER_LENGTH = 2048
WHOLE_CARD_LENGTH = 6000
"""Its title, text and footer together."""
LABEL_LENGTH = 80
CHOICE_LENGTH = 100
PLACEHOLDER_LENGTH = 150
FORM_LABEL_LENGTH = 45
FORM_PLACEHOLDER_LENGTH = 100
FILE_DESCRIPTION_LENGTH = 1024
ELEMENTS = 199
"""Emoji, bold runs, links and so on, in one text. Discord takes more, but its app stops drawing."""
