import Observation

/// Stands in for a SwiftUI view: it draws its body under observation, and again after something that it read changes.
@MainActor
final class Screen {
    private let body: () -> String
    private var changes: AsyncStream<Void>?
    private var drawn: String?

    init(_ body: @escaping () -> String) {
        self.body = body
        draw()
    }

    /// Waits until it has been told of a change that shows.
    func redraw() async {
        let before = drawn
        while drawn == before, let changes {
            for await _ in changes {}
            draw()
        }
    }

    private func draw() {
        let (stream, continuation) = AsyncStream.makeStream(of: Void.self)
        changes = stream
        let text = withObservationTracking(body) { continuation.finish() }
        if text != drawn { print(text) }
        drawn = text
    }
}
