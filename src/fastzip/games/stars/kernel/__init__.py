"""The Cython of Stars."""
