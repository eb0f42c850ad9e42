"""Drills against the automa. `course` lists them."""
