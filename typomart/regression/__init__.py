"""The regression task: predict gradient word order from language vectors."""
