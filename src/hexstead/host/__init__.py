"""What the server and the static site share: the answers to the routes, and tables in play.

It needs asyncio, but no threads, sockets or disk. Whoever runs it brings a `Store` and `Workers`.
"""
