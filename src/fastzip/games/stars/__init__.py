"""Stars, also known as Queens, Star Battle and Sown."""
