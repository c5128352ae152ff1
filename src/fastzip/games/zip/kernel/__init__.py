"""The Cython of Zip."""
