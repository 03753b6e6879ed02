"""`/server`: what a server's managers choose and do."""
