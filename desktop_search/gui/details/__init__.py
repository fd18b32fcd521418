"""The pane on the right: preview, explanation and keywords of the selected file."""
