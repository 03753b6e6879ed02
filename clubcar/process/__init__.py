"""The running bot's login, logs and metrics."""
