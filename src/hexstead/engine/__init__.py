"""State, steps, actions, chance, views and records. Nothing here names a variant."""
