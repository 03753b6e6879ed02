"""Work that comes later: the scheduler, downtime, and worker processes."""
