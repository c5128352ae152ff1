"""Train Tracks: one track joins two ends, and each line holds its total of track squares."""
