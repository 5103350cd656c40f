import Household

/// The columns of a workout log that say more of a set than its figures, and those that tell of its workout.
///
/// Each is known by its whole header, since "title" and "duration" are also parts of a set's own.
struct DetailColumns {
    let setType: Int?
    let effort: Int?
    let superset: Int?
    let muscle: Int?
    let name: Int?
    let start: Int?
    let end: Int?
    let length: Int?
    let note: Int?
    let id: Int?

    init(beside columns: WorkoutColumns) {
        let headers = columns.header.cells.map(HintWords.folded)
        // Strong's "Workout #" is a number, but would read as "workout".
        let counter = columns.header.cells.firstIndex { $0.contains("#") }
        let taken = [columns.date, columns.exercise, columns.seconds, columns.note, counter]
        func column(_ names: String) -> Int? {
            let names = HintWords(names)
            return headers.indices.first { names.isAll(ofFolded: headers[$0]) && !taken.contains($0) }
        }
        setType = column("set type,satztyp")
        effort = column("rpe,effort")
        superset = column("superset,superset id")
        muscle = column("category,muscle,muscle group,kategorie")
        name = column(
            """
            workout name,workout,workout title,title,routine,titel,trainingsname,name des workouts,titre,\
            nom de l'entraînement,título,nombre del entrenamiento
            """)
        start = column("workout start")
        end = column("end time,end,end date")
        length = column("duration,duration sec,workout duration,workout duration sec,dauer,dauer sek,durée,duración")
        note = column("workout notes,workout note,workout notizen,description,beschreibung")
        id = column("workout id")
    }
}
