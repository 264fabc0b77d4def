"""Reading the log back."""


def texts(table, filters=""):
    return [each["text"] for each in table.json(f"log {filters}")["entries"]]
