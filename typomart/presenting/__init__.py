"""Results as people read them: profiles of languages and features, and their examples."""
