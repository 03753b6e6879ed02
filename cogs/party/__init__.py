"""`/party` and its buttons."""
