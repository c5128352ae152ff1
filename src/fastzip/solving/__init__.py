"""What is written once over marks: attempts, grading, hints and clue removal."""
