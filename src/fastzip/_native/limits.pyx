"""Lets Python read the limits in limits.pxd."""
