"""House rules, and five or six players."""
