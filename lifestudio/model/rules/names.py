"""The names that people give to rules."""

PRESETS = {
    "Life": "B3/S23",
    "HighLife": "B36/S23",
    "Seeds": "B2/S",
    "Day & Night": "B3678/S34678",
    "Life without Death": "B3/S012345678",
    "Maze": "B3/S12345",
    "2x2": "B36/S125",
    "Replicator": "B1357/S1357",
    "Birth on 2 or 3": "B23/S23",
    "Diamoeba": "B35678/S5678",
    "Morley": "B368/S245",
    "Just Friends": "B2-a/S12",
    "tlife": "B3/S2-i34q",
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
    "Bosco's Rule": "R5,C0,M1,S34..58,B34..45,NM",
    "WireWorld": "WireWorld",
}
_ALIASES = {"Conway": "B3/S23", "Conway's Life": "B3/S23", "LifeHistory": "B3/S23"}
_NICKNAMES = {
    "34 Life": "B34/S34",
    "Amoeba": "B357/S1358",
    "Anneal": "B4678/S35678",
    "AntiLife": "B0123478/S01234678",
    "Assimilation": "B345/S4567",
    "Bosco": PRESETS["Bosco's Rule"],
    "Bugs": PRESETS["Bosco's Rule"],
    "Coagulations": "B378/S235678",
    "Coral": "B3/S45678",
    "DotLife": "B3/S023",
    "DrighLife": "B367/S23",
    "DryLife": "B37/S23",
    "EightLife": "B3/S238",
    "Flock": "B3/S12",
    "Fredkin": "B1357/S02468",
    "Gnarl": "B1/S1",
    "HoneyLife": "B38/S238",
    "LeapLife": "B2n3/S23-q",
    "Live Free or Die": "B2/S0",
    "Long Life": "B345/S5",
    "LowDeath": "B368/S238",
    "LowLife": "B3/S13",
    "Mazectric": "B3/S1234",
    "Move": "B368/S245",
    "Pedestrian Life": "B38/S23",
    "Pseudo Life": "B357/S238",
    "Serviettes": "B234/S",
    "Stains": "B3678/S235678",
    "Vote": "B5678/S45678",
    "Walled Cities": "B45678/S2345",
}


def name_key(name: str) -> str:
    """Names match whatever their case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.lower().replace("&", "and")))


FIXED_NAMES = {name_key(name): spelling for name, spelling in (PRESETS | _ALIASES).items()}
NICKNAMES = {name_key(name): spelling for name, spelling in _NICKNAMES.items()}
"""These give way to a rule file of the same name."""
