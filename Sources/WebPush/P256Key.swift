import CLibCrypto
import Foundation
import KeepsakeStore

/// A private key on the curve P-256. libcrypto allows several threads to use one.
package final class P256Key: @unchecked Sendable {
    // The DER around a bare private key (SEC 1), and before a bare public one.
    private static let curve: [UInt8] = [0x06, 0x08, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07]
    private static let privateStart: [UInt8] = [0x30, 0x31, 0x02, 0x01, 0x01, 0x04, 0x20]
    private static let privateEnd: [UInt8] = [0xA0, 0x0A] + curve
    private static let publicStart: [UInt8] =
        [0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01] + curve + [0x03, 0x42, 0x00]
    private static let length = 32

    /// The 32 bytes from which it is made again.
    package let secret: [UInt8]
    /// The 65 bytes of its point.
    package let publicKey: [UInt8]
    private let key: OpaquePointer

    /// By default, a new one.
    package init(secret: [UInt8] = .random(count: 32)) throws {
        guard secret.count == Self.length,
            let key = Self.decode(Self.privateStart + secret + Self.privateEnd, with: d2i_AutoPrivateKey)
        else { throw PushError.cryptography("read a private key") }
        var point = [UInt8](repeating: 0, count: 1 + 2 * Self.length)
        let status = EVP_PKEY_get_octet_string_param(key, "encoded-pub-key", &point, point.count, nil)
        self.secret = secret
        self.key = key
        publicKey = point
        try succeed(status, "derive a public key")
    }

    deinit { EVP_PKEY_free(key) }

    /// Whether these bytes are a point on the curve.
    static func isPublicKey(_ point: [UInt8]) -> Bool {
        guard point.count == 1 + 2 * length, let key = decode(publicStart + point, with: d2i_PUBKEY) else {
            return false
        }
        EVP_PKEY_free(key)
        return true
    }

    /// ECDH with another's public key.
    func secret(sharedWith point: [UInt8]) throws -> [UInt8] {
        let peer = Self.decode(Self.publicStart + point, with: d2i_PUBKEY)
        let context = EVP_PKEY_CTX_new(key, nil)
        defer {
            EVP_PKEY_CTX_free(context)
            EVP_PKEY_free(peer)
        }
        guard let peer else { throw PushError.cryptography("read a public key") }
        var shared = [UInt8](repeating: 0, count: Self.length)
        var count = shared.count
        try succeed(EVP_PKEY_derive_init(context), "agree on a secret")
        try succeed(EVP_PKEY_derive_set_peer(context, peer), "agree on a secret")
        try succeed(EVP_PKEY_derive(context, &shared, &count), "agree on a secret")
        return shared
    }

    /// ES256, as the two numbers side by side and not in DER.
    func signature(of message: [UInt8]) throws -> [UInt8] {
        let context = EVP_MD_CTX_new()
        defer { EVP_MD_CTX_free(context) }
        var der = [UInt8](repeating: 0, count: Int(EVP_PKEY_get_size(key)))
        var count = der.count
        try succeed(EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key), "sign")
        try succeed(EVP_DigestSign(context, &der, &count, message, message.count), "sign")
        guard let pair = Self.decode(Array(der.prefix(count)), with: d2i_ECDSA_SIG) else {
            throw PushError.cryptography("read its signature")
        }
        defer { ECDSA_SIG_free(pair) }
        return [ECDSA_SIG_get0_r(pair), ECDSA_SIG_get0_s(pair)].flatMap { number in
            var bytes = [UInt8](repeating: 0, count: Self.length)
            BN_bn2binpad(number, &bytes, Int32(Self.length))
            return bytes
        }
    }

    private static func decode(
        _ der: [UInt8],
        with read: (UnsafeMutablePointer<OpaquePointer?>?, UnsafeMutablePointer<UnsafePointer<UInt8>?>?, Int) ->
            OpaquePointer?
    ) -> OpaquePointer? {
        defer { ERR_clear_error() }
        return der.withUnsafeBufferPointer { bytes in
            var start = bytes.baseAddress
            return read(nil, &start, bytes.count)
        }
    }
}

/// libcrypto answers 1 for success.
func succeed(_ status: Int32, _ work: String) throws {
    guard status != 1 else { return }
    ERR_clear_error()
    throw PushError.cryptography(work)
}
