"""What the bot has sent to Discord: posts, tiles, commands and recent calls."""
