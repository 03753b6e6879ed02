"""A small stand-in for Discord on 127.0.0.1, which real discord.py talks to over real sockets."""
