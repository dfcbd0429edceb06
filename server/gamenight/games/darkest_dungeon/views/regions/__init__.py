"""A module for each template. A region's class holds just its inputs, and works out the rest when drawn."""
