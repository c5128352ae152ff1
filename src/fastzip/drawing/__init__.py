"""Pictures: lists of shapes, and the writers that draw them."""
