"""How strong and how quick the computer players are, and what their games show."""
