"""How well the chat understands model-written, model-labelled messages. See README.md."""
