"""The Qt parts that boards and the shell share. A board imports these and the engine."""
