import Foundation
import KeepsakeStore
import Synchronization

#if canImport(FoundationNetworking)
import FoundationNetworking
#endif

/// Sends a request and waits for all of its answer. It follows no redirect, which could take the login elsewhere.
final class HTTPClient: NSObject, URLSessionDataDelegate, Sendable {
    struct Request {
        var method: String
        var url: URL
        var headers: [String: String] = [:]
        var body: Data?

        var service: String { [url.host(), url.port.map(String.init)].compactMap(\.self).joined(separator: ":") }
    }

    struct Reply {
        var status: Int?
        var location: String?
        /// By the service's clock.
        var dateHeader: String?
        var body = Data()
        var failure: Sentence?

        var isSuccess: Bool { (200..<300).contains(status ?? 0) }
    }

    private struct Exchange {
        let end = DispatchSemaphore(value: 0)
        var reply = Reply()
        var isOver = false
    }

    private static let silenceSeconds = 30.0
    /// Locked, too many requests, and a service that is restarting.
    private static let passingStatuses = [423, 429, 502, 503]
    private static let pauses = [0.2, 1.0]

    private static let shared = HTTPClient()
    private static let session: URLSession = {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.timeoutIntervalForRequest = silenceSeconds
        configuration.httpShouldSetCookies = false
        configuration.urlCache = nil
        return URLSession(configuration: configuration, delegate: shared, delegateQueue: nil)
    }()

    /// By their tasks. On Linux a task's own delegate is never called.
    private let exchanges = Mutex<[Int: Exchange]>([:])

    /// - Throws: If there is no whole answer.
    static func send(_ request: Request) throws -> Reply {
        var reply = shared.send(request)
        for pause in pauses where passingStatuses.contains(reply.status ?? 0) {
            Thread.sleep(forTimeInterval: pause)
            reply = shared.send(request)
        }
        guard let failure = reply.failure else { return reply }
        throw SyncError(
            .unreachable, "\(request.service) cannot be reached (\(failure)). Check the address and the network.")
    }

    private func send(_ request: Request) -> Reply {
        var sent = URLRequest(url: request.url, timeoutInterval: Self.silenceSeconds)
        sent.httpMethod = request.method
        sent.allHTTPHeaderFields = request.headers
        sent.httpBody = request.body
        let task = Self.session.dataTask(with: sent)
        let exchange = Exchange()
        exchanges.withLock { $0[task.taskIdentifier] = exchange }
        task.resume()
        exchange.end.wait()
        return exchanges.withLock { $0.removeValue(forKey: task.taskIdentifier)?.reply } ?? Reply()
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        let size = exchanges.withLock { exchanges in
            exchanges[dataTask.taskIdentifier]?.reply.body += data
            return exchanges[dataTask.taskIdentifier]?.reply.body.count ?? 0
        }
        guard size > WebDAVTransport.sizeLimit else { return }
        finish(dataTask, with: nil, failure: "its answer has no end")
        dataTask.cancel()
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        finish(task, with: response, failure: nil)
        completionHandler(nil)
    }

    /// On Linux a 401 would otherwise wait for a password for ever.
    func urlSession(
        _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
        completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
    ) {
        guard let response = challenge.failureResponse else { return completionHandler(.performDefaultHandling, nil) }
        finish(task, with: response, failure: nil)
        completionHandler(.cancelAuthenticationChallenge, nil)
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        // A service may refuse an upload and hang up before all of it is sent.
        let isRefusal = (task.response as? HTTPURLResponse).map { $0.statusCode >= 400 } == true
        let failure = error.map { error in Sentence(verbatim: error.localizedDescription) }
        finish(task, with: task.response, failure: isRefusal ? nil : failure)
    }

    private func finish(_ task: URLSessionTask, with response: URLResponse?, failure: Sentence?) {
        let response = response as? HTTPURLResponse
        exchanges.withLock { exchanges in
            guard var exchange = exchanges.removeValue(forKey: task.taskIdentifier) else { return }
            if !exchange.isOver {
                exchange.isOver = true
                exchange.reply.status = response?.statusCode
                exchange.reply.location = response?.value(forHTTPHeaderField: "Location")
                exchange.reply.dateHeader = response?.value(forHTTPHeaderField: "Date")
                exchange.reply.failure = failure
                exchange.end.signal()
            }
            exchanges[task.taskIdentifier] = exchange
        }
    }
}

extension HTTPClient.Reply {
    var date: Date? {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
        return dateHeader.flatMap(formatter.date(from:))
    }

    /// What an answer means that the caller has not expected.
    func refusal(of request: HTTPClient.Request) -> SyncError {
        let service = request.service
        return switch status ?? 0 {
        case 401:
            SyncError(.login, "\(service) has refused the login. Check the name and the password.")
        case 403:
            SyncError(.login, "\(service) has refused access. Check the password, and that this login may write there.")
        case 300..<400:
            if let location {
                SyncError(.service, "\(service) says that the place has moved to \(location). Use that.")
            } else {
                SyncError(.service, "\(service) says that the place has moved to another address. Use that.")
            }
        case 413:
            SyncError(.service, "\(service) has refused a file as too large. Raise its limit for uploads.")
        case 507:
            SyncError(.service, "\(service) has no space left. Free some, or raise the quota.")
        case 500...:
            SyncError(.unreachable, "\(service) has failed with the status \(status ?? 0). Try again later.")
        default:
            SyncError(
                .service, "\(service) has answered \(request.method) with the status \(status ?? 0). Check the address."
            )
        }
    }
}
