"""The arithmetic of a test, with no database and no clock. See docs/contributors/statistics.md."""
