"""The marketer's side of prizes: their tiers, stock and winners."""
