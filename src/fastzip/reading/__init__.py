"""From bytes to puzzles: text, grids, literals, detection and files."""
