"""Cards."""

import subprocess
from functools import partial

from measuring import FOLDER, megabytes, new_app, page, race, report
from PIL import Image


def cards() -> None:
    app, photos = new_app(), [FOLDER / f"photo-{number}.jpg" for number in range(6)]
    card = app.json("card", "new")["id"]
    for photo in photos:
        Image.merge("RGB", [Image.effect_noise((800, 600), 50) for _ in "RGB"]).resize((4000, 3000)).save(
            photo, quality=90
        )
    app.run("card", "add-photo", card, *photos)
    render = ["card", "render", card, "--to", FOLDER / "card.png", "--force"]
    thumbnails = [["vips", "thumbnail", photo, FOLDER / "small.png", "900"] for photo in photos]
    times = race(5, lambda: app.run(*render), lambda: [subprocess.run(words, check=True) for words in thumbnails])
    report("Render six 12-megapixel photos, against `vips thumbnail` to PNG", *times, 1.5)
    report("Its memory, against the limit", megabytes(app, *render), 400, 1, "MB")
    app.run("card", "add-text", card, "Dear {name}, with love from us all.", "--side", "inside")
    pdfs = [FOLDER / "hundred.pdf", FOLDER / "one.pdf"]
    for pdf, count in zip(pdfs, (100, 1), strict=True):
        pdf.with_suffix(".txt").write_text("".join(f"Guest {number}\n" for number in range(count)))
    commands = [["card", "render", card, "--to", pdf, "--names", pdf.with_suffix(".txt"), "--force"] for pdf in pdfs]
    times = race(3, *(partial(app.run, *command) for command in commands))
    report("A PDF of that card for 100 names, against one name", *times, 2)
    report("Its size", *(pdf.stat().st_size / 1e6 for pdf in pdfs), 2, "MB")
    grids = [new_app(), new_app()]
    jobs = [page(grid, "/cards") for grid in grids]
    for grid, count in zip(grids, (500, 50), strict=True):
        for _ in range(count):
            grid.api("POST", "/cards", {"template": "birthday"}, status=201)
    report("The grid of 500 cards, against 50", *race(51, *jobs), 2)
