"""What a person can ask about their alerts."""

from typing import Annotated

from msgspec import Meta

from tableside.kit.records import Tagged
from tableside.kit.text import Phrase

Url = Annotated[str, Meta(max_length=2000)]


class SetAlert(Tagged, tag="set_alert"):
    """Have your alerts posted to an ntfy topic or a Discord webhook. You can have one of each."""

    url: Url


class SetPush(Tagged, tag="set_push"):
    """Have your alerts pushed to a browser, by the parts of its subscription."""

    endpoint: Url
    p256dh: Phrase
    auth: Phrase


class SetTableAlert(Tagged, tag="set_table_alert"):
    """As the host, have the table's turns and scene results posted to a Discord webhook."""

    url: Url


class RemoveAlert(Tagged, tag="remove_alert"):
    """`alert` is an id, an address, or a kind: ntfy, discord, push or table. By default, all yours."""

    alert: Url = ""


class TestAlert(Tagged, tag="test_alert"):
    """Post a test now, to the alerts that `remove_alert` would choose. The answer has its `outcome`."""

    alert: Url = ""


AlertChange = SetAlert | SetPush | SetTableAlert | RemoveAlert
AlertRequest = AlertChange | TestAlert
