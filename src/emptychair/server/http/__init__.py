"""The web application: its routes, its socket, and what every request passes through."""
