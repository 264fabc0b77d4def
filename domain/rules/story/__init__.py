"""Notes, people, threads and secrets, and how anything with a page is found by its name."""
