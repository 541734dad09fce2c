"""What a person or a script is shown: text, JSON, the live view, overlays and the HTML report."""
