"""The host that runs in a browser's worker, for one person and with no server.

It answers the server's routes and frames from `live/` and `coach/`. `web/src/site` gives it storage
and carries its messages.
"""
