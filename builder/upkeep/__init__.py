"""Looking after an installation: the clean-up, backups and restoring."""

LOOK = 300  # seconds between looks at whether a clean-up is due
