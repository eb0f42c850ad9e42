"""The position, as a browser draws it. The log is written in `engine/move_report.py`."""
