"""Native code that knows no game."""
