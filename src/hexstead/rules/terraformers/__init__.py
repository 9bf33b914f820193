"""Terraformers of Catan, by Matt Arnold."""
