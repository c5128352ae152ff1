"""Many puzzles at once, on any number of workers."""
