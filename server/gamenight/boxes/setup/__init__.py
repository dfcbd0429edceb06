"""Set up my box: the host and guests enter a game's cards one after another.

guide        the game's steps, and one person's form for one card
saving       what that form does to the box
assignments  who has which card in hand
guest_links  the link that lets any phone help for a while
"""
