"""What any long job needs: progress, scratch folders, safe writes and a memo."""
