"""What the workbench's page asks of Python. It runs in the browser's sandbox, never on a server."""
