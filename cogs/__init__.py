"""Slash commands. A cog parses, calls and replies."""
