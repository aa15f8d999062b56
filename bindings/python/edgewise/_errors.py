"""What the package raises. Each is also the usual built-in exception for its cause."""


class Error(Exception):
    """Something was refused, and nothing has changed."""


class InvalidError(Error, ValueError):
    """It makes no sense, or breaks a rule of the map or of the game."""


class BlockedError(Error, ValueError):
    """Something is in the way: a wall, a lock, an entity or the void."""


class NotFoundError(Error, LookupError):
    """There is no such room, door, entity or level."""


class LimitError(Error, ValueError):
    """A size, a coordinate or a count is past its limit."""


class FormatError(Error, ValueError):
    """A file is damaged, is in no known format, or needs a later release."""


class FileError(Error, OSError):
    """The system could not read or write."""


class MissingFileError(FileError, FileNotFoundError):
    """There is no such file."""


class ConversionWarning(UserWarning):
    """Reading or writing a format approximated or dropped something."""
