"""Hex geometry and island layouts, as data."""
