"""The `hexstead` command."""
