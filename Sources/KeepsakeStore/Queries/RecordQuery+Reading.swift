/// Decodes the rows that a scan finds, and does in Swift what no index has done.
extension RecordQuery {
    struct Match<Element> {
        /// What a cursor holds.
        let place: [UInt8]
        let element: Element
    }

    /// The result's records. Where Swift has nothing left to do, whole batches are taken over.
    func allRecords() throws -> [Record] {
        let plan = try screenedPlan()
        guard limit == nil, !plan.sortsInMemory, plan.conditions.isEmpty else {
            return try allMatches { _, record in record }
        }
        var records: [Record] = []
        try decodeAll(in: plan.selection) { records += $0.records }
        return records
    }

    /// What is made of each record of the result, in order.
    func allMatches<Element>(as element: (Row, Record) -> Element) throws -> [Element] {
        let plan = try screenedPlan()
        guard limit != nil || plan.sortsInMemory else { return try everyMatch(of: plan, as: element) }
        return try matches(after: nil, upTo: .max, as: element).found.map { $0.element }
    }

    /// The same for a sum, to which the order matters only if there is a limit.
    func unorderedMatches<Element>(
        as element: (Row, Record) -> Element
    ) throws -> [Element] {
        try limit == nil ? everyMatch(of: screenedPlan(), as: element) : allMatches(as: element)
    }

    func matches<Element>(
        after cursor: [UInt8]?, upTo count: Int, as element: (Row, Record) -> Element
    ) throws -> (found: [Match<Element>], mayHaveMore: Bool) {
        let plan = try screenedPlan()
        if !plan.sortsInMemory, limit == nil {
            return try firstMatches(of: plan, after: cursor, upTo: count, as: element)
        }
        // A limit counts from the start, wherever the page lies.
        let limit = limit ?? .max
        let all =
            try plan.sortsInMemory
            ? sortedMatches(of: plan, as: element) : firstMatches(of: plan, after: nil, upTo: limit, as: element).found
        let rest = all.prefix(limit).drop { match in cursor.map { !precedes($0, match.place) } == true }
        return (Array(rest.prefix(count)), rest.count > count)
    }

    private func firstMatches<Element>(
        of plan: QueryPlan<Record>, after cursor: [UInt8]?, upTo count: Int, as element: (Row, Record) -> Element
    ) throws -> (found: [Match<Element>], mayHaveMore: Bool) {
        var mayHaveMore = false
        let coder = try list.coder(in: store.database.registry)
        var matches: [Match<Element>] = []
        try scan(plan.selection, after: cursor.map { plan.hiddenPrefix + $0 }) { found in
            mayHaveMore = matches.count == count
            if mayHaveMore { return false }
            guard let record = try? list.read(found.row, with: coder).mapError(store.report).get(), plan.admits(record)
            else { return true }
            let place = Array(found.place.dropFirst(plan.hiddenPrefix.count))
            matches.append(Match(place: place, element: element(found.row, record)))
            return true
        }
        return (matches, mayHaveMore)
    }

    private func sortedMatches<Element>(
        of plan: QueryPlan<Record>, as element: (Row, Record) -> Element
    ) throws -> [Match<Element>] {
        let matches = try everyMatch(of: plan) { row, record in
            let place = orderings.flatMap { $0.bytes(of: record) } + [UInt8](sortable: row.position)
            return Match(place: place, element: element(row, record))
        }
        let places = matches.map { $0.place }
        return places.indices.sorted { precedes(places[$0], places[$1]) }.map { matches[$0] }
    }

    /// In the order of the scan.
    private func everyMatch<Element>(
        of plan: QueryPlan<Record>, as element: (Row, Record) -> Element
    ) throws -> [Element] {
        var elements: [Element] = []
        try decodeAll(in: plan.selection) { batch in
            for (row, record) in zip(batch.rows, batch.records) where plan.admits(record) {
                elements.append(element(row, record))
            }
        }
        return elements
    }

    private func decodeAll(in selection: Selection<Record>?, use: (RowDecoder<Record>.Batch) -> Void) throws {
        var decoder = try store.rowDecoder(for: list)
        decoder.usesOtherThreads = store.database.currentWriter == nil
        try decoder.decode { take in
            try scan(selection, after: nil) { found in
                take(found.row)
                return true
            }
        } use: { batch in
            for record in batch.unreadable { store.report(record) }
            use(batch)
        }
    }
}
