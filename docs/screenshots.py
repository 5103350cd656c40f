"""Puts five phone screens of the demo side by side. scripts/screenshots runs it."""

import io
import os
import shutil
import subprocess
import sys

from harness import BINARY, PHONE
from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

GAP = 36


def screens(page: Page) -> list[Image.Image]:
    steps = [
        ("/today", []),
        ("/", []),
        ("/expenses/report", []),
        ("/workouts", ["#routines .primary", ".next .set-tick", ".next .set-tick"]),
        ("/cards", [".tile", "[data-kind=photo] .hit"]),
    ]
    images = []
    for path, clicks in steps:
        page.goto(path)
        for selector in clicks:
            page.locator(selector).first.click()
        page.wait_for_timeout(1200)
        images.append(Image.open(io.BytesIO(page.screenshot())))
    return images


def side_by_side(images: list[Image.Image]) -> Image.Image:
    width, height = images[0].size
    sheet = Image.new("RGB", ((width + GAP) * len(images) + GAP, height + 2 * GAP), "#d9dce6")
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), 44, fill=255)
    for number, image in enumerate(images):
        sheet.paste(image, (GAP + number * (width + GAP), GAP), corners)
    return sheet.resize((2000, sheet.height * 2000 // sheet.width), Image.Resampling.LANCZOS)


environment = {**os.environ, "LC_ALL": "en_US.UTF-8"}
with subprocess.Popen([BINARY, "demo"], stdout=subprocess.PIPE, text=True, env=environment) as demo:
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            url = demo.stdout.readline().strip()
            page = browser.new_page(base_url=url, locale="en-US", device_scale_factor=2, **PHONE)
            side_by_side(screens(page)).save(sys.argv[1], optimize=True)
    finally:
        demo.terminate()
