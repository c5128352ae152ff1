"""Reading and writing files, format detection and NumPy arrays."""
