"""Books: their plans, their pages, their covers, and what a printer accepts."""
