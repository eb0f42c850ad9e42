"""Runs the solo bot for someone at a real table. The names here are for the rest of the package."""
