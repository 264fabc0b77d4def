"""Four heroes, each good at something else."""

FOUR = {
    "Odile": "tactics=4",
    "Tam": "engineering=2,survival=4",
    "Wren": "rapport=3",
    "Ulo": "will=1",
}
