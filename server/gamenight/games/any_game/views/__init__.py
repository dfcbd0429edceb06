"""What each viewer may know (`view`), and the screens that are made of it (`presenter`)."""
