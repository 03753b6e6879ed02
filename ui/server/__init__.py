"""What a server's managers see, and what they have the bot announce."""
