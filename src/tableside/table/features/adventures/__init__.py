"""Starting an adventure, who has been met in it, and who may read ahead."""
