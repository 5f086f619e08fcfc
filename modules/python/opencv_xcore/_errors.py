"""Exceptions that both `except ValueError` and `except cv2.error` catch."""

import functools
import sys
from typing import Any

# cv::Error's StsUnsupportedFormat, StsBadArg and OpenCLApiCallError.
_CODES: dict[type[Exception], int] = {TypeError: -210, ValueError: -5, RuntimeError: -220}


@functools.cache
def _joined(kind: type, cv2_error: type) -> type[Exception]:
    # No module holds this class, so pickle is told how to make the exception again.
    def reduce(error: Any) -> tuple[object, ...]:
        return make_error, (kind, error.func, error.err)

    members = {"__module__": __package__, "__reduce__": reduce}
    return type(kind.__name__, (kind, cv2_error), members)


def make_error(kind: Any, function: str, cause: str) -> Exception:
    """Whoever catches cv2.error has imported cv2, so this does not."""
    message = f"{function}: {cause}"
    cv2_error = getattr(sys.modules.get("cv2"), "error", None)
    if cv2_error is None:
        plain: Exception = kind(message)
        return plain
    error = _joined(kind, cv2_error)(message)
    # cv2 keeps these on its class, where they would tell of its own last error.
    vars(error).update(msg=message, err=cause, func=function, code=_CODES[kind], file="", line=-1)
    return error
