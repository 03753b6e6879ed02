"""Messages that are kept current: boards, hands, pings and cards."""
