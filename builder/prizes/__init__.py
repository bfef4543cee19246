"""The marketer's side of prizes: their tiers, stock and winners, and the draw."""
