import Household

extension Chart {
    struct Point {
        let day: Day
        let value: Double
    }

    /// Past so many points the dots would run into each other.
    private static let dotLimit = 60

    /// A panel with a line through values on days, from the lowest to the highest. Nil if there are none.
    ///
    /// - Parameter points: The oldest first.
    static func trend(
        _ title: Message, through points: [Point], in context: DeviceContext, text: (Double) -> String
    ) -> HTML? {
        guard let first = points.first, let last = points.last, let values = points.map(\.value).extent else {
            return nil
        }
        let (high, low) = (18.0, 108.0)
        let span = Double(last.day.number - first.day.number)
        let spread = values.upperBound - values.lowerBound
        let places = points.map { point in
            let across = span > 0 ? Double(point.day.number - first.day.number) / span : 0.5
            let up = spread > 0 ? (point.value - values.lowerBound) / spread : 0.5
            return (x: (10 + across * 980).rounded() / 10, y: (low - up * (low - high)).rounded())
        }
        let dots = zip(points, places).suffix(points.count > dotLimit ? 1 : dotLimit).map { point, place -> HTML in
            """
            <circle class="accent" cx="\(place.x)%" cy="\(place.y)" r="3">\
            <title>\(point.day.description): \(text(point.value))</title></circle>
            """
        }
        let levels = [(high, values.upperBound, -5.0), (low, values.lowerBound, 14.0)].map { y, value, shift -> HTML in
            #"<line class="goal" x2="100%" y1="\#(y)" y2="\#(y)"/><text y="\#(y + shift)">\#(text(value))</text>"#
        }
        let (start, end) = (first.day.withYear(in: context), last.day.withYear(in: context))
        let label: Message = "\(title): from \(text(first.value)) on \(start) to \(text(last.value)) on \(end)"
        return """
            <section class="group panel trend"><h2>\(title)<span class="amount">\(text(last.value))</span></h2>\
            <svg class="chart" height="126" role="img" aria-label="\(label)">\(spread > 0 ? levels : [])\
            \(path(through: places))\(dots)</svg>\
            <p class="detail"><span>\(start)</span>\(if: span > 0, "<span>\(end)</span>")</p></section>
            """
    }
}
