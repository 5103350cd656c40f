# shellcheck shell=bash disable=SC2034
# How the tests and the linters build. The folder is apart from the release's, so that both can be built at once.

checked=(--scratch-path .build/checked -Xswiftc -warnings-as-errors)
