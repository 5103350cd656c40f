import Foundation

// Usage: TutorialApps DOCUMENTS PREFERENCES-SUITE
// Adds a record to each app's data, and prints all that is there.

guard CommandLine.arguments.count == 3, let preferences = UserDefaults(suiteName: CommandLine.arguments[2]) else {
    print("Usage: TutorialApps DOCUMENTS PREFERENCES-SUITE")
    exit(2)
}
let documents = URL(fileURLWithPath: CommandLine.arguments[1])

let checklist = try openChecklist(in: documents)
try checklist.append(ChecklistItem(name: "Water the plants"))
print("Checklist:", checklist.map(\.name))

let expenses = try openExpenses(in: preferences)
try expenses.append(Expense(name: "Coffee", amount: 3.5))
print("Expenses:", expenses.map(\.amount).reduce(0, +))

let history = try openHistory(in: documents)
let ratings = try openRatings(in: preferences)
try history.insert(WorkoutDay(exercises: ["Squat"]), at: .first)
ratings.value = "5" + ratings.value.dropFirst()
print("Workouts:", history.map(\.exercises), "rated", ratings.value)

let cards = try openCards(in: documents)
try cards.append(Card(textElements: [Card.Text(text: "Thank you")]))
print("Cards:", cards.map { $0.textElements.map(\.text) })

for record in checklist.unreadableRecords + expenses.unreadableRecords + history.unreadableRecords
    + cards.unreadableRecords
{
    print(record)
}
