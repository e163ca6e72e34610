"""What the editors of both kinds of document are made of: commands, panels, bars."""
