"""Zip: one trail through every square and, in order, every number."""
