"""Cards."""

import subprocess

from measuring import FOLDER, megabytes, new_app, page, race, report
from PIL import Image


def cards() -> None:
    app, photos = new_app(), [FOLDER / f"photo-{number}.jpg" for number in range(6)]
    card = app.json("card", "new")["id"]
    for photo in photos:
        Image.merge("RGB", [Image.effect_noise((800, 600), 50) for _ in "RGB"]).resize((4000, 3000)).save(
            photo, quality=90
        )
        app.run("card", "add-photo", card, photo)
    render = ["card", "render", card, "--to", FOLDER / "card.png", "--force"]
    thumbnails = [["vips", "thumbnail", photo, FOLDER / "small.png", "900"] for photo in photos]
    times = race(5, lambda: app.run(*render), lambda: [subprocess.run(words, check=True) for words in thumbnails])
    report("Render six 12-megapixel photos, against `vips thumbnail` to PNG", *times, 1.5)
    report("Its memory, against the limit", megabytes(app, *render), 400, 1, "MB")
    grids = [new_app(), new_app()]
    jobs = [page(grid, "/cards") for grid in grids]
    for grid, count in zip(grids, (500, 50), strict=True):
        for _ in range(count):
            grid.api("POST", "/cards", {"template": "birthday"}, status=201)
    report("The grid of 500 cards, against 50", *race(51, *jobs), 2)
