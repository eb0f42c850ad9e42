"""Making, finding, joining and leaving rooms."""
