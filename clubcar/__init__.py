"""The `clubcar` command line and the playground."""
