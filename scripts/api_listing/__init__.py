"""Lists the public surface in each language, and compares it with the listings under api/."""
