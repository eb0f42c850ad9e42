"""The bots that play TAMNA."""
