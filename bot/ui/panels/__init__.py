"""What a game looks like: from a view to panels of widgets."""
