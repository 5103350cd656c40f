"""Pictures that the tests make themselves."""

import io

from PIL import Image

RED, BLUE = (220, 30, 30), (30, 30, 220)


def halves(size=(600, 400), colours=(RED, BLUE)):
    """One colour on the left, and another on the right."""
    image = Image.new("RGB", size, colours[0])
    image.paste(colours[1], (size[0] // 2, 0, *size))
    return image


def encoded(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def is_near(found, wanted, tolerance=10):
    return all(abs(a - b) <= tolerance for a, b in zip(found, wanted, strict=False))
