"""Serving the browser client: its one page, and the files that the page loads."""
