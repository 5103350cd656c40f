import Household
import Workouts

/// A figure that shows an exercise by moving from pose to pose.
enum Figure {
    /// The joints as x and y, seen from the side with the floor at 110: head, shoulder, hip, elbow, hand, knee and foot,
    /// and then the far knee and foot if they differ.
    private typealias Pose = [Int]

    private static let stand: Pose = [58, 21, 58, 36, 58, 66, 61, 52, 66, 66, 59, 88, 58, 110]
    private static let crouch: Pose = [87, 67, 76, 78, 47, 86, 79, 94, 82, 110, 68, 91, 58, 110]
    private static let plank: Pose = [96, 73, 82, 79, 53, 90, 82, 95, 82, 110, 32, 99, 12, 109]
    private static let fold: Pose = [83, 96, 76, 83, 54, 66, 73, 97, 72, 110, 58, 88, 58, 110]
    private static let onStep: Pose = [56, 23, 52, 37, 48, 67, 42, 50, 50, 62, 70, 69, 77, 88, 46, 88, 44, 110]
    private static let poses: [String: [Pose]] = [
        "Squat": [stand, [65, 46, 58, 60, 41, 85, 74, 61, 89, 60, 64, 89, 58, 110]],
        "Step Up": [
            [44, 21, 44, 36, 44, 66, 47, 52, 52, 66, 45, 88, 44, 110], onStep,
            [79, -1, 78, 14, 77, 44, 68, 27, 76, 39, 78, 66, 77, 88, 97, 50, 94, 71], onStep,
        ],
        "Burpee": [stand, crouch, plank, crouch, [57, 9, 58, 24, 58, 54, 70, 12, 73, -4, 59, 76, 56, 98]],
        "Sun Salute": [
            [58, 21, 58, 36, 58, 66, 65, 51, 73, 40, 59, 88, 58, 110],
            [44, 25, 53, 37, 60, 66, 57, 21, 52, 6, 60, 88, 58, 110], fold, plank,
            [85, 64, 80, 79, 57, 100, 81, 95, 82, 110, 35, 106, 13, 109],
            [76, 100, 72, 87, 48, 66, 85, 98, 97, 110, 35, 88, 22, 110], fold,
        ],
    ]

    /// The pose that stands for an exercise, if that is not its second.
    private static let stillPoses: [String: Int] = ["Burpee": 2, "Sun Salute": 5]

    /// The name of the icon that stands for an exercise without a drawing.
    static func icon(of equipment: Equipment?) -> String {
        let known = Equipment.choices.first { $0.value == equipment?.rawValue }
        return "equipment-\(known?.value ?? "other")"
    }

    static func html(of exercise: Exercise, isMoving: Bool) -> HTML {
        guard let name = exercise.builtInName, let poses = poses[name] else {
            return #"<span class="figure-drawing equipment">\#(.icon(icon(of: exercise.traits.equipment)))</span>"#
        }
        func animate(_ attribute: String, _ value: (Pose) -> String) -> HTML? {
            guard isMoving else { return nil }
            let splines = poses.map { _ in ".5 0 .3 1" }.joined(separator: ";")
            return """
                <animate attributeName="\(attribute)" \
                values="\((poses + [poses[0]]).map(value).joined(separator: ";"))" \
                dur="\(Double(poses.count) * (name == "Sun Salute" ? 1.6 : 0.85))s" calcMode="spline" \
                keySplines="\(splines)" repeatCount="indefinite"/>
                """
        }
        let still = poses[isMoving ? 0 : stillPoses[name] ?? 1]
        func limb(_ style: String, _ joints: [Int]) -> HTML {
            let path = { (pose: Pose) in
                let points = joints.map { joint in
                    // A pose without a far leg has it behind the near one.
                    let shown = joint * 2 < pose.count ? joint : joint - 2
                    return "\(pose[shown * 2]) \(pose[shown * 2 + 1])"
                }
                return "M" + points.joined(separator: " ")
            }
            return #"<path class="\#(style)" d="\#(path(still))">\#(animate("d", path))</path>"#
        }
        return """
            <svg class="figure-drawing" viewBox="-8 -14 132 132" aria-hidden="true">\
            <path class="floor" d="M6 116h104"/>\
            \(if: name == "Step Up", #"<rect class="prop" x="64" y="93" width="40" height="22" rx="4"/>"#)\
            \(limb("far", [2, 7, 8]))\(limb("leg", [2, 5, 6]))\(limb("trunk", [1, 2]))\(limb("arm", [1, 3, 4]))\
            <circle cx="\(still[0])" cy="\(still[1])" r="8">\(animate("cx") { String($0[0]) })\
            \(animate("cy") { String($0[1]) })</circle></svg>
            """
    }
}
