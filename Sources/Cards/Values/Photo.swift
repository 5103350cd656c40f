import Foundation
import KeepsakeStore

/// A picture that has been checked.
public struct Photo: Codable, Hashable, Sendable {
    /// The file as it was given.
    public let original: Blob
    /// A smaller, upright sRGB copy for the screen.
    public let preview: Blob
    /// Its width in pixels when it is upright.
    public let width: Int
    /// Its height in pixels when it is upright.
    public let height: Int
    package var survey: Survey?

    /// Describes a picture that the app has decoded.
    public init(original: Blob, preview: Blob, width: Int, height: Int) {
        self.original = original
        self.preview = preview
        self.width = width
        self.height = height
    }

    /// Its width for a height of 1.
    var proportion: Double { Double(max(width, 1)) / Double(max(height, 1)) }
}

extension Photo {
    /// What was found in a picture when it was decoded.
    package struct Survey: HasDefaults, Hashable, Sendable {
        /// Where the eye goes first, from 0 to 1 across and down.
        package var focusX = 0.5
        package var focusY = 0.5
        /// The mean of its pixels.
        package var color = CardColor(0x808080)

        package init() {}
    }
}

/// Which part of a photo shows in its box.
public struct Crop: Codable, Hashable, Sendable {
    /// From 1, at which the photo just fills the box, to 8.
    public var zoom = 1.0
    /// How far the photo is moved rightwards, in widths of the box.
    public var x = 0.0
    /// How far the photo is moved downwards, in heights of the box.
    public var y = 0.0
}
