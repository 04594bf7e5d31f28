"""What a table's buttons, menus and pop-ups do."""
