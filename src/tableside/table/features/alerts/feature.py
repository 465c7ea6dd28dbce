"""What a person can ask about their alerts."""

from typing import Annotated

from msgspec import Meta

from tableside.kit import Malformed
from tableside.kit.text import Phrase
from tableside.table.core.drafts import Draft
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request

Url = Annotated[str, Meta(max_length=2000)]


class AlertRequest(Request):
    """The alerts' service takes these, and they never reach a room."""

    def decide(self, asking: Asking) -> Draft:
        raise Malformed("Send an alert's request by itself, to a running server.")


class SetAlert(AlertRequest, tag="set_alert"):
    """Have your alerts posted to an ntfy topic or a Discord webhook. You can have one of each."""

    url: Url


class SetPush(AlertRequest, tag="set_push"):
    """Have your alerts pushed to a browser, by the parts of its subscription."""

    endpoint: Url
    p256dh: Phrase
    auth: Phrase


class SetTableAlert(AlertRequest, tag="set_table_alert"):
    """As the host, have the table's turns and scene results posted to a Discord webhook."""

    url: Url


class SetMention(AlertRequest, tag="set_mention"):
    """Be mentioned on Discord, by your user ID, in your own webhook and in the table's."""

    user: Phrase


class RemoveAlert(AlertRequest, tag="remove_alert"):
    """`alert` is an id, an address, or a kind: ntfy, discord, push, mention or table. By default, all yours."""

    alert: Url = ""


class TestAlert(AlertRequest, tag="test_alert"):
    """Post a test now, to the alerts that `remove_alert` would choose. The answer has its `outcome`."""

    alert: Url = ""


AlertChange = SetAlert | SetPush | SetTableAlert | SetMention | RemoveAlert


FEATURE = Feature(requests=(SetAlert, SetPush, SetTableAlert, SetMention, RemoveAlert, TestAlert))
