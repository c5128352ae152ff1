"""Screenshots. Only `scanning` may be imported without the extra `images`."""
