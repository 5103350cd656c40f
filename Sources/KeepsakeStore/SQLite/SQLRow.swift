import CKeepsakeSQLite

/// The row that a statement stands on. It is valid only inside the closure that receives it.
struct SQLRow {
    let statement: OpaquePointer

    func type(_ column: Int32) -> Int32 { sqlite3_column_type(statement, column) }

    func integer(_ column: Int32) -> Int64 { sqlite3_column_int64(statement, column) }

    func optionalInteger(_ column: Int32) -> Int64? { type(column) == SQLITE_NULL ? nil : integer(column) }

    func bytes(_ column: Int32) -> [UInt8] { Array(buffer(column)) }

    func text(_ column: Int32) -> String { String(decoding: buffer(column), as: UTF8.self) }

    func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
        let start = sqlite3_column_blob(statement, column)
        return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
    }
}
