"""The one exception that reaches users as a message rather than a traceback."""


class InputError(Exception):
    """A fault in a file, a setting or a download, which the user can put right."""
