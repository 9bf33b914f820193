"""What the routes of docs/http.md answer, a file for each of its parts."""
