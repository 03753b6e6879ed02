"""The crash soak: members play on while the bot is killed and Discord misbehaves."""
