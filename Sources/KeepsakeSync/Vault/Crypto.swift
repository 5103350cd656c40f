import Foundation
import KeepsakeStore

#if canImport(CryptoKit)
import CryptoKit
#else
import CLibCrypto
#endif

/// The system's own SHA-256, HMAC and ChaCha20-Poly1305. What is sealed is the nonce, the ciphertext and the tag.
package enum Crypto {
    package static let keySize = 32
    package static let overhead = nonceSize + tagSize

    private static let nonceSize = 12
    private static let tagSize = 16
}

#if canImport(CryptoKit)
extension Crypto {
    static func sha256(_ data: Data) -> [UInt8] { Array(CryptoKit.SHA256.hash(data: data)) }

    package static func hmac(of text: String, key: [UInt8]) -> [UInt8] {
        Array(HMAC<CryptoKit.SHA256>.authenticationCode(for: Data(text.utf8), using: SymmetricKey(data: key)))
    }

    package static func seal(_ plain: Data, key: [UInt8]) throws -> Data {
        try ChaChaPoly.seal(plain, using: SymmetricKey(data: key)).combined
    }

    /// Nil unless it was sealed with this key, and is unchanged.
    package static func open(_ sealed: Data, key: [UInt8]) -> Data? {
        try? ChaChaPoly.open(ChaChaPoly.SealedBox(combined: sealed), using: SymmetricKey(data: key))
    }
}
#else
extension Crypto {
    static func sha256(_ data: Data) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: keySize)
        _ = data.withUnsafeBytes { EVP_Digest($0.baseAddress, $0.count, &digest, nil, EVP_sha256(), nil) }
        return digest
    }

    package static func hmac(of text: String, key: [UInt8]) -> [UInt8] {
        var code = [UInt8](repeating: 0, count: keySize)
        let bytes = Array(text.utf8)
        HMAC(EVP_sha256(), key, Int32(key.count), bytes, bytes.count, &code, nil)
        return code
    }

    package static func seal(_ plain: Data, key: [UInt8]) throws -> Data {
        let nonce = [UInt8].random(count: nonceSize)
        var tag = [UInt8](repeating: 0, count: tagSize)
        guard let cipher = run(on: plain, key: key, nonce: nonce, tag: &tag, isSealing: true) else {
            throw SyncError(
                .store, "The system's libcrypto cannot seal with ChaCha20-Poly1305. Check its configuration.")
        }
        return nonce + cipher + tag
    }

    /// Nil unless it was sealed with this key, and is unchanged.
    package static func open(_ sealed: Data, key: [UInt8]) -> Data? {
        guard sealed.count >= overhead else { return nil }
        var tag = Array(sealed.suffix(tagSize))
        let cipher = sealed.dropFirst(nonceSize).dropLast(tagSize)
        return run(on: cipher, key: key, nonce: Array(sealed.prefix(nonceSize)), tag: &tag, isSealing: false)
    }

    private static func run(on input: Data, key: [UInt8], nonce: [UInt8], tag: inout [UInt8], isSealing: Bool) -> Data?
    {
        guard key.count == keySize, let size = Int32(exactly: input.count), let context = EVP_CIPHER_CTX_new() else {
            return nil
        }
        defer { EVP_CIPHER_CTX_free(context) }
        guard EVP_CipherInit_ex(context, EVP_chacha20_poly1305(), nil, key, nonce, isSealing ? 1 : 0) == 1,
            isSealing || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, Int32(tagSize), &tag) == 1
        else { return nil }
        var output = Data(count: input.count)
        var written: Int32 = 0
        let isRun = output.withUnsafeMutableBytes { (output: UnsafeMutableRawBufferPointer) in
            input.withUnsafeBytes { (input: UnsafeRawBufferPointer) in
                size == 0 || EVP_CipherUpdate(context, output.baseAddress, &written, input.baseAddress, size) == 1
            }
        }
        var rest = [UInt8](repeating: 0, count: tagSize)
        guard isRun, EVP_CipherFinal_ex(context, &rest, &written) == 1,
            !isSealing || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, Int32(tagSize), &tag) == 1
        else { return nil }
        return output
    }
}
#endif
