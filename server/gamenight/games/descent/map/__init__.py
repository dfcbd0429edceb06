"""A quest on a drawn map. Its geometry works from the public terrain alone, so no answer can betray the fog."""
