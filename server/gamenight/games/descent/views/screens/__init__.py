"""What the templates lay out.

`phone`, `dashboard` and `tv` choose the regions of a screen. Each other file has the regions of the template
of the same name. A region holds only its own inputs, so that it is not drawn again while they stay the same.
"""
