"""The position, as a browser draws it. The engine writes the log, in `engine/move_log.py`."""
