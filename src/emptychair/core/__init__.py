"""What a game, a view, a bot and a record are."""
