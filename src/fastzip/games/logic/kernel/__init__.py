"""The Cython of logic grids."""
