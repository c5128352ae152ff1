"""The Cython of Takuzu."""
