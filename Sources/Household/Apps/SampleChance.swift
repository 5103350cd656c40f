import Foundation
import KeepsakeStore

/// A number from 0 to 1 for sample data, which is the same in every run.
package func sampleChance(_ day: Int, _ salt: Int) -> Double {
    Double(UUID(digestOf: Data("\(day) \(salt)".utf8)).uuid.0) / 256
}
