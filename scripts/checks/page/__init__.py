"""The report in headless browsers."""
