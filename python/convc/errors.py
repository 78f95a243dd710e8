"""What the package raises."""


class Error(RuntimeError):
    """The compiler, the runtime or a driver failed."""


class InputError(Error, ValueError):
    """The arguments are invalid."""


class UnsupportedError(Error, NotImplementedError):
    """The arguments are valid, but convc has no kernel for them."""
