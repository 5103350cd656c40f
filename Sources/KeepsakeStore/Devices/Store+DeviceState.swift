/// Where a device is, such as the list it last had open. That is saved at once too, but is no step of the history.
extension Store {
    package func deviceState(_ name: String) throws -> String? {
        try database.read { connection in
            try connection.first("SELECT value FROM device_state WHERE device = ? AND name = ?", device, name) {
                $0.text(0)
            }
        }
    }

    package func setDeviceState(_ name: String, to value: String) throws {
        try setDeviceState(name, to: value, patience: .full)
    }

    /// Saves a mere convenience, or lets it go if the store cannot be written at once.
    package func noteDeviceState(_ name: String, as value: String) throws {
        do {
            try setDeviceState(name, to: value, patience: .brief)
        } catch let error as StoreError where error.stopsOnlyWriting {
            return
        }
    }

    private func setDeviceState(_ name: String, to value: String, patience: Patience) throws {
        guard try deviceState(name) != value else { return }
        try write(patience: patience) { writer in
            try writer.connection.run("INSERT OR REPLACE INTO device_state VALUES (?, ?, ?)", device, name, value)
        }
    }
}
