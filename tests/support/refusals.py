from contextlib import contextmanager

import pytest

from tableside.kit.refusal import Refusal


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert reason in str(caught.value)
