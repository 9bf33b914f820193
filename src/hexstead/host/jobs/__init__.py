"""Work that takes long, and so is done away from the tables."""
