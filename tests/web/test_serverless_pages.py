from tableside.web.features.past.feature import _READING_HEADERS
from tableside.web.published.hosting import _framed


def test_a_published_site_can_frame_its_chronicle():
    policy = _READING_HEADERS["content-security-policy"]
    assert "frame-ancestors 'none'" in policy
    assert "frame-ancestors" not in _framed(policy)
