"""N-gram language models: their estimation, their files and their use in the decoder."""
