"""Finding rules that are well formed, but can never apply."""
