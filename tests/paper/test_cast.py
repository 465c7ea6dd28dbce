from tableside.paper.tale import Part, _cast


def test_a_person_is_credited_with_their_usual_part_and_not_with_a_bystander():
    written = (Part("Owl", "", ""), Part("Usher", "", ""))
    played = ("Usher", "Owl", "Owl", "Gale")
    first = [(Part(name, "", "", "Ann"), *written) for name in played]
    cast = _cast([first], {})
    assert {part.name: part.players for part in cast} == {"Owl": "Ann", "Gale": "Ann", "Usher": ""}
    longer = [(Part("Usher", "", "", "Ann"), *written)] * 9
    assert {part.players for part in _cast([first, longer], {})} == {"Ann"}
