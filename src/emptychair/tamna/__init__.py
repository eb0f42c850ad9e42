"""TAMNA: settle and trade on Jeju island."""
