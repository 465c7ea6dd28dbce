from tableside.paper.tale import Part, _cast, _usual_parts


def test_a_person_is_credited_with_every_part_and_the_book_is_named_for_their_usual_one():
    written = (Part("Owl", "", ""), Part("Usher", "", ""))
    moments = [(Part(name, "", "", "Ann"), *written) for name in ("Usher", "Owl", "Owl")]
    moments.append((Part("Usher", "", "", "Bo"), *written))
    cast = _cast(moments, {})
    assert {part.name: part.players for part in cast} == {"Owl": "Ann", "Usher": "Ann and Bo"}
    assert _usual_parts(moments[:3], cast) == ["Owl"]
