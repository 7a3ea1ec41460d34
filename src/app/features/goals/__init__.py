"""Goals, and what is put into them."""
