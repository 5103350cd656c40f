import Foundation
import KeepsakeStore

/// The plain ustar format, in which a folder travels to and from a browser.
enum TarArchive {
    static func isArchive(_ data: Data) -> Bool { data.dropFirst(257).starts(with: "ustar".utf8) }

    /// Its ordinary files. Nothing is unpacked to disk, so no path in it can lead anywhere.
    static func files(in data: Data) throws -> [String: Data] {
        var files = [String: Data]()
        var rest = data[...]
        while rest.count >= 512, rest.first != 0 {
            let field = { (offset: Int, length: Int) in
                String(decoding: rest.dropFirst(offset).prefix(length).prefix { $0 != 0 }, as: UTF8.self)
            }
            guard let size = Int(field(124, 12).trimmingCharacters(in: .whitespaces), radix: 8),
                (0...rest.count - 512).contains(size), files.count < ImportFolder.fileLimit
            else {
                throw CodingProblem("the archive is cut short or damaged")
            }
            let path = "\(field(345, 155))/\(field(0, 100))".split(separator: "/").filter { $0 != "." }
            if ["", "0"].contains(field(156, 1)), path.last?.hasPrefix(".") == false {
                files[path.joined(separator: "/")] = rest.dropFirst(512).prefix(size)
            }
            rest = rest.dropFirst(512 + (size + 511) / 512 * 512)
        }
        return files
    }

    /// One file of an archive. Its path must have under 100 bytes.
    static func entry(_ path: String, holding data: Data) -> Data {
        var header = [UInt8](repeating: 0, count: 512)
        let octal = { (number: Int, width: Int) in
            String((String(repeating: "0", count: width) + String(number, radix: 8)).suffix(width))
        }
        let put = { (offset: Int, text: String) in
            header.replaceSubrange(offset..<offset + text.utf8.count, with: text.utf8)
        }
        let fields = [
            0: path, 100: "0000600", 124: octal(data.count, 11), 136: octal(Int(Date().timeIntervalSince1970), 11),
            148: "        ", 156: "0", 257: "ustar", 263: "00",
        ]
        for (offset, text) in fields { put(offset, text) }
        put(148, octal(header.map(Int.init).reduce(0, +), 6) + "\0")
        return Data(header) + data + Data(count: (512 - data.count % 512) % 512)
    }

    static let end = Data(count: 1024)
}
