"""The funnel, its charts and its spreadsheets."""
