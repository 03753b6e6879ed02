"""The looks that a server can choose from. Each game's presenter has its own pieces for each."""

DEFAULT_THEME = "classic"
THEMES = {
    "classic": "Classic",
    "garden": "Garden: plants and animals",
    "contrast": "High contrast: bold shapes",
}
