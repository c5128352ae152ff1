"""Logic grids (Zebra, Nosy): match the items of every category so that each clue holds."""
