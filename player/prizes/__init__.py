"""Awards prizes to wins, and plans the secret moments at which they are released."""
