"""Accounts, rooms, live tables and their storage, behind HTTP and WebSocket."""
