import Household

extension CardElement {
    /// Where the whole photo lies, from the box's centre. It always covers the box.
    public var photoBox: Box? {
        guard let photo else { return nil }
        let box = box.sane
        let width = Double(max(photo.width, 1))
        let height = Double(max(photo.height, 1))
        let scale = max(box.width / width, box.height / height) * crop.zoom.clamped(to: 1...8)
        let slackX = abs(width * scale - box.width) / 2
        let slackY = abs(height * scale - box.height) / 2
        return Box(
            x: (crop.x * box.width).clamped(to: -slackX...slackX),
            y: (crop.y * box.height).clamped(to: -slackY...slackY), width: width * scale,
            height: height * scale)
    }

    /// Shows as much of the photo as the box holds, with the part that matters well inside.
    ///
    /// It moves no further than that needs from the middle of the top, since heads are often above what draws the eye.
    mutating func cropToFocus() {
        crop = Crop()
        guard let whole = photoBox, let survey = photo?.survey else { return }
        let across = whole.width / box.sane.width
        let down = whole.height / box.sane.height
        let centringX = survey.focusX.isNaN ? 0 : (0.5 - survey.focusX) * across
        let centringY = survey.focusY.isNaN ? 0 : (0.5 - survey.focusY) * down
        let nearTheTop = (down - 1) / 4
        crop.x = 0.0.clamped(to: centringX - 0.15...centringX + 0.15)
        crop.y = nearTheTop.clamped(to: centringY - 0.15...centringY + 0.3)
        keepCropInside()
    }

    /// A crop that the user has not touched starts anew in the new box.
    mutating func resize(to new: Box) {
        guard new != box else { return }
        var untouched = self
        untouched.cropToFocus()
        box = new
        if untouched.crop == crop { cropToFocus() } else { keepCropInside() }
    }

    mutating func keepCropInside() {
        guard let shown = photoBox else { return }
        crop = Crop(zoom: crop.zoom.clamped(to: 1...8), x: shown.x / box.sane.width, y: shown.y / box.sane.height)
    }
}
