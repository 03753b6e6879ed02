"""What the bot does in a server unprompted: the hello, nights, winners and the champion's role."""
