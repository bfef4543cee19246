"""The draw's pages, under the Prizes tab."""
