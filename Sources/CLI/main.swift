import Foundation

// Past a file size limit the write then fails and is reported, where the signal would end the program without a word.
signal(SIGXFSZ, SIG_IGN)
exit(Program.run(Array(CommandLine.arguments.dropFirst()), environment: ProcessInfo.processInfo.environment).rawValue)
