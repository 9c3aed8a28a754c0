"""Methods that map or share an embedding space."""
