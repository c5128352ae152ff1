"""Puzzles as tasks for language models: prompts, and the reading and scoring of replies."""
