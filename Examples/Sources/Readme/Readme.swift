// SwiftPM wants a source file here. The program is the README's snippet, which the plugin gathers.
