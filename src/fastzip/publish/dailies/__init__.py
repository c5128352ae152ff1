"""Schedules, the archives that they fill, and checking those again."""
