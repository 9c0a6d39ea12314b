"""Files as people save them, and the mistakes in them."""
