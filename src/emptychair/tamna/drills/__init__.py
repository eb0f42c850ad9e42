"""Drills against the playbooks. `course` lists them."""
