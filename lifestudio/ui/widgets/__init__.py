"""Controls and dialogs that know nothing of Life."""
