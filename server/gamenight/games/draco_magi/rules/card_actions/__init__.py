"""What a card's text may call for that the app does not know. Each is a logged action.

board     change or freeze a battlefield, defeat or move a dragon, gain or lose a gem
hand      draw, discard, or take back from the discards
entering  put a dragon's or a battlefield's card into My box
offers    which of them a seat may take
"""
