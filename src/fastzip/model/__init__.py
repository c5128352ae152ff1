"""The interface that every game implements, and the values that pass through it."""
