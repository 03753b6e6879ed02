"""What people see of a tournament: its card, its pages, its notices and its threads."""
