"""What the public touches: campaigns, releases, pages and plays."""
