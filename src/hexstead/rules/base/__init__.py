"""The base game, by Klaus Teuber."""
