"""Worker processes, and the jobs that they run: searches, users' bots and reviews."""
