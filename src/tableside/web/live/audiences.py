"""What a site keeps for the viewers of each table in memory. It goes when the room does."""

from weakref import WeakKeyDictionary

from tableside.kit import Record
from tableside.table.core.room import Room
from tableside.web.core.feature import WebFeatures
from tableside.web.core.inputs import Connection
from tableside.web.core.site import site_of
from tableside.web.live.drawn import Drawn
from tableside.web.live.encoded import Encoded


class Audience(Record):
    drawn: Drawn
    encoded: Encoded


class Audiences:
    def __init__(self, features: WebFeatures) -> None:
        self._features = features
        self._of_rooms: WeakKeyDictionary[Room, Audience] = WeakKeyDictionary()

    def of(self, room: Room) -> Audience:
        if room not in self._of_rooms:
            self._of_rooms[room] = Audience(Drawn(room.table.game, self._features), Encoded())
        return self._of_rooms[room]


def audience_of(connection: Connection, room: Room) -> Audience:
    return site_of(connection).service(Audiences).of(room)
