"""The parts of the screens. Each module has a template of the same name, which lays its classes out.

A region's class holds only that region's inputs, and works out the rest in properties. Regions are compared
by those inputs, so one that has not changed is neither worked out nor rendered again. Where a place on the
screen takes one of several classes, each has a `layout`, by which the template finds its macro.
"""
