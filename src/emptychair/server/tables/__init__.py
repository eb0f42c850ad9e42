"""Tables: the rooms that are in memory, with their connections and their timers."""
