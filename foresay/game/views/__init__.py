"""What the window shows. Views read the game and never change it."""
