"""The static site: the Python that runs in a browser, and what builds the site."""
