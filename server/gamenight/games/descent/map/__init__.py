"""A quest on a drawn map. Its geometry knows the public terrain alone, so no answer betrays the fog."""
