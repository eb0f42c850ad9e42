"""A game in progress: its seats, its changes, what is due next, and what each viewer is told.

Nothing here does I/O or reads a clock. A host, such as the server, passes in the time and
randomness, stores each `Change` before a `LiveRoom` adopts it, and sends out the frames.
"""
