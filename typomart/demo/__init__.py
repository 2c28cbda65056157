"""The demo, and the model-written sample that it runs on."""
