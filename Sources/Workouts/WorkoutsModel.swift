import Foundation
import Household
import KeepsakeStore
import Observation

/// The workouts app: what it shows, what can be done in it, and all of its rules.
///
/// It holds nothing but the store, and what is read from it is observable. Each action is one step that can be undone,
/// and is on disk when it returns. One that throws, a ``Refusal`` or a ``StoreError``, has changed nothing.
public final class WorkoutsModel: Observable, Sendable {
    let store: ScopedStore
    var context: DeviceContext { store.context }

    /// The app as one device sees it.
    public convenience init(store: Store, context: Context = Context()) {
        self.init(ScopedStore(store, context: context))
    }

    package init(_ store: ScopedStore) { self.store = store.keepingRules(of: Self.stored) }

    /// The unit that the user chose, or else the locale's.
    public func weightUnit() throws -> WeightUnit {
        if let units = try store.roster().asker?.units { return units == .metric ? .kg : .lb }
        if let chosen = try store.value(of: WorkoutStorage.setup).weightUnit { return chosen }
        return context.locale.measurementSystem == .us ? .lb : .kg
    }

    /// Chooses the unit in which weights are typed and shown.
    public func setWeightUnit(_ unit: WeightUnit) throws {
        try choose("Chose \(unit.symbol) for weights") { person in
            person.units = unit == .kg ? .metric : .imperial
        } orElse: { setup in
            setup.weightUnit = unit
        }
    }

    /// The first day of the week, from 0 for Monday: the one that the user chose, or else the locale's.
    public func firstWeekday() throws -> Int {
        let chosen = try store.roster().asker?.firstWeekday ?? store.value(of: WorkoutStorage.setup).firstWeekday
        if let chosen { return chosen.clamped(to: 0...6) }
        switch context.locale.firstDayOfWeek {
        case .saturday: return 5
        case .sunday: return 6
        default: return 0
        }
    }

    /// Chooses the first day of the week, from 0 for Monday.
    public func setFirstWeekday(_ weekday: Int) throws {
        let weekday = try Weekday.checked(weekday)
        try choose("Changed the first day of the week") { person in
            person.firstWeekday = weekday
        } orElse: { setup in
            setup.firstWeekday = weekday
        }
    }

    /// Saves a preference as the asker's own, or without people as the store's.
    private func choose(
        _ title: Message, own: (inout Person) -> Void, orElse shared: (inout WorkoutStorage.Setup) -> Void
    ) throws {
        try store.transaction(title) { transaction in
            guard try store.hasPeople() else { return try store.change(WorkoutStorage.setup, shared) }
            try transaction.update(store.personID, in: Person.list, own)
        }
    }
}
