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
        guard try deviceState(name) != value else { return }
        try write { try $0.connection.run("INSERT OR REPLACE INTO device_state VALUES (?, ?, ?)", device, name, value) }
    }
}
