"""What a viewer may know (`view`, `table_view`, `own_view`), and the screens made of it (`presenter`)."""
