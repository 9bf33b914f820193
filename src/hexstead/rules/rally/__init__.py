"""The Paris-Catan Rally, by Ronald Hoekstra, with Godwin Solcher's changes."""
