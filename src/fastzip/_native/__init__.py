"""Compiled parts that the games share. Private: none of this is API."""
