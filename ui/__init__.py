"""What people see: data in, a `Screen` out. Nothing here knows Discord."""
