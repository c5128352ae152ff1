"""The Cython of Train Tracks."""
