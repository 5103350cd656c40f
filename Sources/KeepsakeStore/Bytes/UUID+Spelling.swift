import Foundation

/// Foundation spells and reads ids with `snprintf` and `sscanf`, which cost as much as the rest of a small record.
extension UUID {
    /// Where each byte's two digits stand.
    private static let places = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34]

    init?(spelled text: String) {
        var text = text
        var id = UUID.unset.uuid
        let isValid = text.withUTF8 { digits in
            guard digits.count == 36, digits[8] == 0x2D, digits[13] == 0x2D, digits[18] == 0x2D, digits[23] == 0x2D
            else { return false }
            func value(_ digit: UInt8) -> UInt8 {
                digit &- 0x30 < 10 ? digit &- 0x30 : (digit | 0x20) &- 0x61 < 6 ? (digit | 0x20) &- 0x57 : 0xFF
            }
            return withUnsafeMutableBytes(of: &id) { bytes in
                for (offset, place) in Self.places.enumerated() {
                    let high = value(digits[place])
                    let low = value(digits[place + 1])
                    guard high | low < 16 else { return false }
                    bytes[offset] = high << 4 | low
                }
                return true
            }
        }
        guard isValid else { return nil }
        self.init(uuid: id)
    }

    /// The same as `uuidString`.
    package var spelled: String {
        String(unsafeUninitializedCapacity: 36) { digits in
            digits.initialize(repeating: 0x2D)
            func digit(_ value: UInt8) -> UInt8 { value + (value < 10 ? 0x30 : 0x37) }
            withUnsafeBytes(of: uuid) { bytes in
                for (byte, place) in zip(bytes, Self.places) {
                    digits[place] = digit(byte >> 4)
                    digits[place + 1] = digit(byte & 15)
                }
            }
            return 36
        }
    }
}
