from tableside.paper.tale import Part, _cast


def test_a_person_is_credited_with_their_usual_part_and_not_with_a_bystander():
    written = (Part("Owl", "", ""), Part("Usher", "", ""))
    played = ("Usher", "Owl", "Owl", "Gale")
    cast = _cast([(Part(name, "", "", "Ann"), *written) for name in played], {})
    assert {part.name: part.players for part in cast} == {"Owl": "Ann", "Gale": "Ann", "Usher": ""}
