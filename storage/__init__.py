"""All SQL, the numbered migrations and the two drivers."""
