import Household
import KeepsakeStore

/// Writes an app's container with the files of all four apps.
enum ContainerWriter {
    static func folder(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let writers = [
            ChecklistWriter.sequelFile, IExpenseFile.file, HIITFitFiles.historyFile, HIITFitFiles.ratingsFile,
            CardWriter.folder,
        ]
        let files = try writers.map { try $0(store, context, options) }
        let parts = try
            (ChecklistWriter.file(from: store, context: context, options: options).parts + files.flatMap(\.parts)).map {
                part in
                ExportedFile.Part(
                    path: (part.preferences == nil ? "Documents/" : "Library/Preferences/") + part.path,
                    preferences: part.preferences, write: part.write)
            }
        let notes: [Message] = [
            """
            Items keep their lists, names, ticks and due days. An app finds its preferences only once the file is \
            named after its bundle id.
            """
        ]
        return ExportedFile(
            name: "AppData", parts: parts, recordCount: files.map(\.recordCount).reduce(0, +),
            notes: notes + files.flatMap(\.notes))
    }
}
