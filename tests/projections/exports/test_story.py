"""The order in which a story tells what happened."""


    table("set encounter.characters.odo.out=yes --why test")
    for detail in ("story", "recap"):
        told = " ".join(table(f"export --detail {detail}").split())
        assert told.index("Odo came to light") < told.index("faced Odo")
