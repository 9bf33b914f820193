"""Tables for people and bots: their storage, and the HTTP and WebSocket routes to them."""
