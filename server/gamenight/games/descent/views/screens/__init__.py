"""What the templates lay out.

`phone`, `dashboard` and `tv` choose the regions of a screen, and `screen` is what they share. `verbs` lists
the commands that they draw. Each other file has the regions of the template of the same name, and `lights`
those that light up choices on the map. A region holds only its own inputs, so that it is not drawn again
while they stay the same.
"""
