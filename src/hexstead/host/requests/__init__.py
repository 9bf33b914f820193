"""The shapes of requests, each declared once, and a reader for hosts without pydantic."""
